"""Names of protocols and ports, as readers know them."""

from designer.i18n import tr
from designer.topology.records import ALL_PORTS, ANY, Ports, Protocol

SERVICES = {
    ("tcp", 21): "FTP",
    ("tcp", 22): "SSH",
    ("tcp", 23): "Telnet",
    ("tcp", 25): "SMTP",
    ("tcp", 53): "DNS/TCP",
    ("udp", 53): "DNS",
    ("tcp", 80): "HTTP",
    ("udp", 123): "NTP",
    ("tcp", 389): "LDAP",
    ("tcp", 443): "HTTPS",
    ("tcp", 445): "SMB",
    ("tcp", 1433): "SQL Server",
    ("tcp", 1521): "Oracle",
    ("tcp", 2049): "NFS",
    ("tcp", 3306): "MySQL",
    ("tcp", 3389): "RDP",
    ("tcp", 5432): "PostgreSQL",
    ("tcp", 5672): "AMQP",
    ("tcp", 6379): "Redis",
    ("tcp", 8635): "MongoDB",
    ("tcp", 9092): "Kafka",
    ("tcp", 9200): "Elasticsearch",
    ("tcp", 11211): "Memcached",
    ("tcp", 27017): "MongoDB",
}


def describe(protocol: Protocol, ports: Ports | None, application: str = "") -> str:
    """A label such as `SSH 22`, `TCP 8000–8100` or `all traffic`. `application` is a listener's protocol."""
    if protocol == ANY and ports == ALL_PORTS:
        return tr("all traffic")
    if protocol not in (ANY, "tcp", "udp"):
        return tr("protocol {number}", number=protocol) if protocol.isdecimal() else protocol.upper()
    name = application or ("TCP/UDP" if protocol == ANY else protocol.upper())
    if ports is None:
        return tr("{protocol}, unknown port", protocol=name)
    if ports == ALL_PORTS:
        return tr("all {protocol}", protocol=name)
    first, last = ports
    if first != last:
        return f"{name} {first}–{last}"
    if name in ("TCP", "UDP"):  # such a listener says no more than a rule does
        name = SERVICES.get((protocol, first), name)
    return f"{name} {first}"
