"""What AOS accepts, and nobody should deploy unawares."""

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.blueprint.secret_sites import secret_sites
from designer.languages.aos.checks.context import Scope
from designer.languages.aos.checks.formats import address_range
from designer.languages.aos.checks.secrets import check_secrets
from designer.languages.aos.checks.subject import Subject
from designer.model.values import number_of
from designer.text import to_text

_GUARDED_PORTS = {
    22: "SSH",
    1433: "SQL Server",
    1521: "Oracle",
    3306: "MySQL",
    3389: "RDP",
    5432: "PostgreSQL",
    6379: "Redis",
    8635: "DDS",
    9200: "Elasticsearch",
    11211: "Memcached",
    27017: "MongoDB",
}


def check_security(scope: Scope, element: Element) -> None:
    check_secrets(scope, secret_sites(element), element.properties, (*element.path, "properties"))
    if element.type and element.type.key in _BY_TYPE:
        path = (*element.path, "properties")
        _BY_TYPE[element.type.key](Subject(scope, element, element.type, element.properties, path))


def _check_ports(rule: Subject) -> None:
    """A rule that leaves out its source, protocol or ports covers them all."""
    source, protocol = rule.value("remoteIpPrefix"), rule.value("protocol")
    if source is None:
        is_open = rule.value("remoteSecurityGroupId") is None
    else:
        addresses = address_range(source)
        is_open = source == "::/0" or bool(addresses and addresses[1] - addresses[0] >= 2**31 - 1)
    if not is_open or rule.value("direction") != "ingress" or to_text(protocol or "TCP").upper() != "TCP":
        return
    least, most = rule.value("minPort"), rule.value("maxPort")
    first, last = number_of(least or 1), number_of(most or 65535)
    if first is None or last is None:
        return
    if names := [name for port, name in _GUARDED_PORTS.items() if first <= port <= last]:
        message = tr("This opens {services} to every address. Narrow remoteIpPrefix, or the ports.")
        services = ", ".join(names) if len(names) < len(_GUARDED_PORTS) else tr("SSH, RDP and the database ports")
        rule.scope.report("open-port", message.format(services=services), (*rule.path, "remoteIpPrefix"))


def _check_bucket(bucket: Subject) -> None:
    if bucket.value("acl") == "public-read-write":
        message = tr("Anyone may write to this bucket. Use private or public-read.")
        bucket.scope.report("public-bucket", message, (*bucket.path, "acl"))


_BY_TYPE = {"VPC.SecurityGroupRule": _check_ports, "OBS.Bucket": _check_bucket}
