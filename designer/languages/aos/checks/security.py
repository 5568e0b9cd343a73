"""Security checks: settings that AOS accepts, but that are risky to deploy."""

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.blueprint.secret_sites import secret_sites
from designer.languages.aos.checks.context import CheckContext
from designer.languages.aos.checks.formats import address_range
from designer.languages.aos.checks.resolver import PropertyResolver
from designer.languages.aos.checks.secrets import check_secrets
from designer.model.values import number_of
from designer.text import to_text

_HALF_OF_ALL_ADDRESSES = 2**31  # 0.0.0.0/1 and 128.0.0.0/1 together are as open as 0.0.0.0/0
_SENSITIVE_PORTS = {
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


def check_security(context: CheckContext, element: Element) -> None:
    path = (*element.path, "properties")
    check_secrets(context, secret_sites(element), element.properties, path)
    if element.type and element.type.key in _CHECKS_BY_TYPE:
        _CHECKS_BY_TYPE[element.type.key](PropertyResolver(context, element, element.type, element.properties, path))


def _check_open_ports(rule: PropertyResolver) -> None:
    """Checks a security group rule. One that omits its source, protocol or ports covers them all."""
    protocol = to_text(rule.first("protocol") or "TCP").upper()
    if not _is_open_to_all(rule) or rule.first("direction") != "ingress" or protocol != "TCP":
        return
    first = number_of(rule.first("minPort") or 1)
    last = number_of(rule.first("maxPort") or 65535)
    if first is None or last is None:
        return
    names = [name for port, name in _SENSITIVE_PORTS.items() if first <= port <= last]
    if names:
        services = ", ".join(names) if len(names) < len(_SENSITIVE_PORTS) else tr("SSH, RDP and the database ports")
        message = tr("This rule opens {services} to every address. Restrict remoteIpPrefix or the ports.")
        rule.context.report("open-port", message.format(services=services), (*rule.path, "remoteIpPrefix"))


def _is_open_to_all(rule: PropertyResolver) -> bool:
    source = rule.first("remoteIpPrefix")
    if source is None:
        return rule.first("remoteSecurityGroupId") is None
    addresses = address_range(source)
    return source == "::/0" or (addresses is not None and addresses.size >= _HALF_OF_ALL_ADDRESSES)


def _check_public_bucket(bucket: PropertyResolver) -> None:
    if bucket.first("acl") == "public-read-write":
        message = tr("Anyone can write to this bucket. Use private or public-read.")
        bucket.context.report("public-bucket", message, (*bucket.path, "acl"))


_CHECKS_BY_TYPE = {"VPC.SecurityGroupRule": _check_open_ports, "OBS.Bucket": _check_public_bucket}
