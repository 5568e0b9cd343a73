"""Finds the values that are worth trying for a blueprint's inputs."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise
from typing import Any

from designer.languages.aos.blueprint import (
    COND_AND,
    COND_EQ,
    COND_IF,
    COND_NOT,
    COND_OR,
    GET_IN_MAP,
    GET_INPUT,
    Blueprint,
    call_of,
    is_pseudo_input,
)
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.evaluation.constraints import constraints_of
from designer.languages.aos.evaluation.evaluator import unknown_input
from designer.languages.aos.evaluation.inputs import parse_input
from designer.languages.aos.evaluation.patterns import TimedMatcher
from designer.model.plan import InputError
from designer.model.regions import REGION_INPUTS, REGIONS
from designer.model.secrets import is_secret_name
from designer.model.values import Unknown, convert_scalar
from designer.rules.cases.domains import MAX_VALUES, Domain, InputUses, alternatives_in, domain_of
from designer.text import KeyPath, as_list, as_map, dig, is_scalar, scalar_text, to_text

_TRUTHS = ("true", "false")


def domains_of(blueprint: Blueprint) -> dict[str, Domain]:
    """Of the inputs that list their values, or that a condition or a mapping reads."""
    uses: dict[str, InputUses] = defaultdict(InputUses)
    seen = set()
    for reference in blueprint.references():
        if reference.kind == "input" and reference.path[0] != "metadata":
            seen.add(reference.name)
            if reference.site != reference.holder or reference.site[0] == "conditions":
                _add_use(blueprint, reference.site, uses[reference.name])
    patterns, secrets, domains = TimedMatcher(), secrets_of(blueprint), {}
    for name in [*blueprint.inputs, *sorted(filter(is_pseudo_input, uses))]:
        declaration, of_input = as_map(blueprint.inputs.get(name)), uses[name]
        of_input.listed = _listed(declaration)
        if name not in seen or of_input == InputUses():
            continue
        of_input.bounds = _bounds(declaration)
        if name in REGION_INPUTS:
            of_input.examples = REGIONS
        default = declaration.get("default")
        texts = [*(of_input.listed or ()), *of_input.compared]
        domains[name] = domain_of(
            of_input,
            stored=to_text(default) if is_scalar(default) else None,
            parse=partial(_parsed, blueprint, name, patterns),
            any_other=partial(_other, name, declaration),
            is_secret=name in secrets.inputs or is_secret_name(name) or secrets.contains_secret(texts),
        )
    return domains


def _listed(declaration: dict[str, Any]) -> list[str] | None:
    constraints = constraints_of(declaration)
    values = as_list(constraints.get("valid_values")) or alternatives_in(scalar_text(constraints.get("regex")))
    if values and all(map(is_scalar, values)):
        return list(map(to_text, values))
    kind = declaration.get("type")
    is_boolean = kind == "boolean" or (not kind and isinstance(declaration.get("default"), bool))
    return list(_TRUTHS) if is_boolean else None


def _bounds(declaration: dict[str, Any]) -> tuple[int, int] | None:
    ends = as_list(constraints_of(declaration).get("in_range"))
    if declaration.get("type") == "integer" and len(ends) == 2 and all(isinstance(end, int) for end in ends):
        return ends[0], ends[1]
    return None


def _other(name: str, declaration: dict[str, Any], texts: list[str]) -> Unknown:
    kind = scalar_text(declaration.get("type"))
    values = (convert_scalar(text, kind) for text in texts)
    return unknown_input(name, (value for value in values if value is not None))


def _parsed(blueprint: Blueprint, name: str, patterns: TimedMatcher, text: str) -> Any:
    with suppress(InputError):
        return parse_input(blueprint, name, text, True, patterns)
    return None


def _add_use(blueprint: Blueprint, site: KeyPath, uses: InputUses) -> None:
    """Adds what the call around the `get_input` at `site` does with it."""
    function, index = site[-2:]
    arguments = as_list(dig(blueprint.data, site[:-1]))
    if function == COND_EQ and len(arguments) == 2:
        other = arguments[0 if index else 1]
        if is_scalar(other):
            _extend(uses.compared, [other])
            return
        if (call := call_of(other)) and call.name == GET_INPUT and call.arguments:
            _extend(uses.suggested, [dig(blueprint.inputs, (to_text(call.arguments[0]), "default"))])
    elif function in (COND_AND, COND_OR) or index == COND_NOT or (function, index) == (COND_IF, 0):
        _extend(uses.compared, _TRUTHS)
        uses.has_other_values = False
        return
    elif function == GET_IN_MAP and len(arguments) == 3:
        rows = as_map(blueprint.mappings.get(to_text(arguments[0]))) if is_scalar(arguments[0]) else {}
        if index == 1:
            _extend(uses.suggested, rows)
        elif index == 2:
            _extend(uses.suggested, [key for row in rows.values() for key in as_map(row)])
    if site[0] == "conditions" or (COND_IF, 0) in pairwise(site):
        uses.is_computed_with = True


def _extend(texts: list[str], values: Iterable[Any]) -> None:
    texts += map(to_text, filter(is_scalar, islice(values, MAX_VALUES)))
