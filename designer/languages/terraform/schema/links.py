"""The links and containers of a Huawei Cloud type that is not curated, inferred from the names of its arguments."""

import re
from collections.abc import Sequence

from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.schema.naming import words_of
from designer.languages.terraform.schema.records import DATA_PREFIX, Definition, Links, Provider, Schema
from designer.languages.terraform.schema.services import service_of
from designer.languages.terraform.values import STRING

_REFERENCE = re.compile(r"(?:(?:source|target|destination|peer|remote|primary)_)?(\w+?)_(id|name)s?")
_WELL_KNOWN = {
    argument: {f"{PROVIDER_NAME}_{target}": [attribute]}
    for target, attribute, arguments in (
        ("vpc", "id", "router_id"),
        ("vpc_subnet", "id", "subnet_id subnet_ids network_id virsubnet_id"),
        ("networking_secgroup", "id", "security_group_id security_group_ids secgroup_id"),
        ("vpc_eip", "id", "eip_id eip_ids publicip_id public_ip_id public_ip_ids floating_ip_id"),
        ("evs_volume", "id", "volume_id volume_ids"),
        ("kps_keypair", "name", "key_pair keypair_name"),
        ("obs_bucket", "bucket", "bucket bucket_name obs_bucket_name"),
        ("smn_topic", "topic_urn", "topic_urn smn_topic_urn"),
        ("fgs_function", "urn", "function_urn"),
        ("lts_group", "id", "log_group_id"),
        ("lts_stream", "id", "log_stream_id"),
        ("identity_agency", "name", "agency_name"),
        ("cfw_firewall", "id", "fw_instance_id"),
    )
    for argument in arguments.split()
}
_NETWORKS = ("subnet_id", "network_id", "vpc_id")
_OUTERMOST = ("instance_id", "cluster_id", "workspace_id")
_SERVER = f"{PROVIDER_NAME}_compute_instance"


def inferred_links(name: str, definition: Definition, provider: Provider) -> Links:
    """The links that public templates show, and for the other arguments those that their names suggest."""
    return {**links_by_name(name, definition.schema, provider), **definition.usual_links}


def links_by_name(name: str, schema: Schema, provider: Provider) -> Links:
    links = {}
    for path, argument in schema.walk():
        if argument.is_settable and not argument.nested:
            target = _relative(name, argument.name, provider) or _WELL_KNOWN.get(argument.name)
            if target and name not in target:
                links[path] = target
    return links


def inferred_containers(name: str, schema: Schema, links: Links) -> Sequence[str]:
    """The required links to a parent in the same service, innermost first, and then those to a subnet or a VPC."""
    ranks = {}
    for argument in schema.required:
        if argument in links and argument not in _NETWORKS and schema.arguments[argument].type == STRING:
            target = next(iter(links[argument]))
            is_namesake = name.removeprefix(DATA_PREFIX).startswith(target)
            if _can_hold(target, name) and (is_namesake or argument.endswith("_id")):
                ranks[argument] = (argument in _OUTERMOST, not is_namesake)
    networks = [argument for argument in _NETWORKS if argument in links]
    return sorted(ranks, key=lambda argument: ranks[argument]) + networks


def _can_hold(target: str, name: str) -> bool:
    return target != _SERVER and service_of(target) == service_of(name)


def _relative(name: str, argument: str, provider: Provider) -> dict[str, list[str]] | None:
    """The type that an `X_id` or an `X_name` names, with its attributes. The longest shared prefix wins."""
    reference = _REFERENCE.fullmatch(argument)
    if not reference:
        return None
    noun, attribute = reference.groups()
    spellings = name.removeprefix(DATA_PREFIX).split("_"), [PROVIDER_NAME, *words_of(name)]
    for length in range(len(spellings[0]), 0, -1):
        for target in ("_".join([*words[:length], noun]) for words in spellings):
            definition = provider.definition(target) if target in provider.type_names and target != name else None
            if definition and not definition.is_deprecated:
                names = [each for each in (attribute, f"{noun}_{attribute}") if each in definition.schema.arguments]
                return {target: names} if names else None
    return None
