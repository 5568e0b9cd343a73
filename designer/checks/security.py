"""What AOS accepts, and nobody should deploy unawares."""

from collections.abc import Iterator
from typing import Any

from designer.blueprint import Element, call_of
from designer.blueprint.secrets import secret_sites
from designer.catalog import UNSET
from designer.checks import fixes
from designer.checks.formats import address_range
from designer.checks.scope import Scope, label
from designer.checks.subject import Subject
from designer.plan.values import number_of
from designer.syntax import Path, is_scalar, spell
from designer.wording import tr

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
    if sites := secret_sites(element):
        refused = {finding.path for finding in scope.verdict.findings if finding.rule == "password-needs-input"}
        for path in (path for site in sites if site.path not in refused for path in _literals(*site)):
            message = tr("{name} is a secret, and it is written in the file. Ask for it with a password input.")
            scope.report("literal-password", message.format(name=label(path)), path, fixes.moving_password(path))
    if element.type and element.type.key in _BY_TYPE:
        path = (*element.path, "properties")
        _BY_TYPE[element.type.key](Subject(scope, element, element.type, element.properties, path))


def _literals(path: Path, written: Any) -> Iterator[Path]:
    call = call_of(written)
    if call is None:
        if is_scalar(written) and written not in ("", UNSET):
            yield path
    elif call.name in ("cond_if", "base64_encode"):
        for index, argument in list(enumerate(call.arguments))[call.name == "cond_if" :]:
            yield from _literals((*path, *call.path_of(index)), argument)
    elif call.name == "get_in_map" or (call.name == "concat" and all(map(is_scalar, call.arguments))):
        yield path


def _check_ports(rule: Subject) -> None:
    """A rule that leaves out its source, protocol or ports covers them all."""
    source, protocol = rule.value("remoteIpPrefix"), rule.value("protocol")
    if source is None:
        is_open = rule.value("remoteSecurityGroupId") is None
    else:
        addresses = address_range(source)
        is_open = source == "::/0" or bool(addresses and addresses[1] - addresses[0] >= 2**31 - 1)
    if not is_open or rule.value("direction") != "ingress" or spell(protocol or "TCP").upper() != "TCP":
        return
    least, most = rule.value("minPort"), rule.value("maxPort")
    first, last = number_of(least or most or 1), number_of(most or least or 65535)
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
