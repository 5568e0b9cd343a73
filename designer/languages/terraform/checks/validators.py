"""Applies the schema's validators to the evaluated arguments of an instance."""

import json
from collections.abc import Collection, Iterator
from functools import cache
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from designer.i18n import tr, translatable
from designer.languages.terraform.checks.structure import too_many_blocks
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.config.references import dotted
from designer.languages.terraform.evaluation.instances import Arguments, Instance
from designer.languages.terraform.schema import Argument, Schema
from designer.languages.terraform.values import Sequence, Tuple, Unknown, Value, is_number, number_text, unmarked
from designer.rules.addresses import address_range, has_host_bits, network_of
from designer.rules.spelling import SpellChecker
from designer.text import KeyPath, to_text

_MAX_LISTED = 12
_FORMATS = {
    "cidr": translatable("It must be a CIDR block, such as 192.168.1.0/24."),
    "ip": translatable("It must be an IP address, such as 192.168.1.10."),
    "ipv4": translatable("It must be an IP address, such as 192.168.1.10."),
    "json": translatable("It must be JSON."),
}


class _Validated(NamedTuple):
    """The arguments of a schema that need a look."""

    by_name: dict[str, Argument]  # when they are set
    groups: list[Argument]  # when they are not set, too


def validate(instance: Instance) -> Iterator[Problem]:
    """The problems that the validators of an instance's schema find."""
    if schema := instance.type.schema:
        for problem in _check_block(instance.arguments, schema, instance.arguments):
            yield problem._replace(instance=instance.address, is_certain=instance.is_certain)


@cache
def _validated(schema: Schema) -> _Validated:
    by_name, groups = {}, {}
    for name, each in schema.arguments.items():
        has_range = each.minimum is not None or each.maximum is not None or each.min_items or each.max_items
        has_values = each.valid_values or each.item_valid_values or each.format or each.is_whole
        if each.block or has_range or has_values or each.conflicts_with or each.required_with:
            by_name[name] = each
        if each.exactly_one_of or each.at_least_one_of:
            groups[frozenset(each.exactly_one_of), frozenset(each.at_least_one_of)] = each
    return _Validated(by_name, list(groups.values()))


def _check_block(arguments: Arguments, schema: Schema, top: Arguments) -> Iterator[Problem]:
    by_name, groups = _validated(schema)
    for name in schema.required:
        if name not in arguments:
            yield Problem("missing-property", tr("{name} is required.", name=name), (*arguments.path, name))
    conflicting: set[str] = set()
    for name, marked in arguments.items():
        argument = by_name.get(name)
        if argument is None or type(value := unmarked(marked)) is Unknown:
            continue
        path = (*arguments.path, name)
        if argument.conflicts_with or argument.required_with:
            yield from _check_relations(argument, value, top, path, conflicting)
        if argument.block and type(value) is Tuple:
            if argument.max_items and len(value) > argument.max_items:
                yield too_many_blocks(name, argument.max_items, value[argument.max_items].path[: len(path) + 1])
            for block in value:
                yield from _check_block(block, argument.block, top)
        elif cause := _violation(argument, value, is_secret=value is not marked):
            yield Problem("invalid-value", f"{name}: {cause}", path, correction=_correction(argument, marked))
    for argument in groups:
        yield from _check_group(argument, top, arguments.path)


def _violation(argument: Argument, value: Value, is_secret: bool) -> str:
    if isinstance(value, Sequence):
        if len(value) < argument.min_items:
            return tr("The number of items must be at least {count}.", count=argument.min_items)
        if argument.max_items and len(value) > argument.max_items and not value.summary.has_unknown:
            return tr("The number of items must be at most {count}.", count=argument.max_items)
        return next(filter(None, (_unlisted(unmarked(item), argument.item_valid_values) for item in value)), "")
    if is_number(value):
        if argument.is_whole and type(value) is not int:
            return tr("It must be a whole number.")
        if argument.minimum is not None and value < argument.minimum:
            return tr("It must be at least {limit}.", limit=f"{argument.minimum:.12g}")
        if argument.maximum is not None and value > argument.maximum:
            return tr("It must be at most {limit}.", limit=f"{argument.maximum:.12g}")
    if argument.format and type(value) is str:
        if not _has_format(value, argument.format):
            return tr(_FORMATS[argument.format])
        if argument.format == "cidr" and has_host_bits(value):
            return tr(
                "It has host bits set. The network is {network}.", network="…" if is_secret else network_of(value)
            )
    return _unlisted(value, argument.valid_values)


def _correction(argument: Argument, value: Value) -> tuple[str, str]:
    """A text that is not a secret, and the valid one that is closest to it."""
    if type(value) is not str:
        return "", ""
    if argument.format == "cidr" and has_host_bits(value):
        return value, network_of(value)
    return value, SpellChecker(map(to_text, argument.valid_values)).closest(value)


def _unlisted(value: Value, listed: Collection[object]) -> str:
    """The message for a value that is not listed, or ''. Case is ignored: the schema does not say if it counts."""
    if not listed or not (type(value) is str or is_number(value)):
        return ""
    texts = [f"{each:.12g}" if isinstance(each, float) else to_text(each) for each in listed]
    if (value if type(value) is str else number_text(value)).lower() in map(str.lower, texts):
        return ""
    shown = [text or '""' for text in texts[:_MAX_LISTED]]
    if len(texts) > _MAX_LISTED:
        shown.append("…")
    return tr("It must be one of {values}.", values=", ".join(shown))


def _has_format(text: str, name: str) -> bool:
    try:
        if name == "json":
            json.loads(text or "null")
            return True
        if address_range(text):
            return ("/" in text) == (name == "cidr")
        if name == "cidr":
            return ip_network(text, strict=False).version == 6 and "/" in text
        return ip_address(text).version == 6 and name == "ip"
    except (ValueError, RecursionError):
        return False


def _is_set(top: Arguments, name: str) -> bool | None:
    """Whether the argument at a path such as `bandwidth.0.size` is set. None if that is not known."""
    value: Value = top
    for step in name.split("."):
        if step.isdigit():
            value = value[int(step)] if int(step) < len(value) else None
        else:
            value = unmarked(value.get(step))
        if value is None:
            return False
        if type(value) is Unknown:
            return None
    return not isinstance(value, Sequence) or bool(value)


def _short(paths: list[str]) -> str:
    return ", ".join(path.replace(".0.", ".") for path in paths)


def _check_relations(
    argument: Argument, value: Value, top: Arguments, path: KeyPath, conflicting: set[str]
) -> Iterator[Problem]:
    """`conflicting` collects the names in reported conflicts, because each of two arguments may list the other."""
    if isinstance(value, Sequence) and not value:
        return
    name = argument.name
    clashes = [other for other in argument.conflicts_with if other != name and _is_set(top, other)]
    if clashes and name not in conflicting:
        conflicting.update(other.rpartition(".")[2] for other in clashes)
        message = tr("{name} cannot be set together with {others}.", name=name, others=_short(clashes))
        yield Problem("exclusive-properties", message, path)
    if missing := [other for other in argument.required_with if _is_set(top, other) is False]:
        yield Problem("missing-property", tr("{name} also needs {others}.", name=name, others=_short(missing)), path)


def _check_group(argument: Argument, top: Arguments, path: KeyPath) -> Iterator[Problem]:
    own = dotted((*path[1:], argument.name)).replace(".", ".0.")
    group = sorted({own, *(argument.exactly_one_of or argument.at_least_one_of)})
    states = [_is_set(top, each) for each in group]
    if states.count(False) == len(group):
        yield Problem("missing-property", tr("Set one of {names}.", names=_short(group)), path)
    elif argument.exactly_one_of and states.count(True) > 1:
        yield Problem("exclusive-properties", tr("Set only one of {names}.", names=_short(group)), path)
