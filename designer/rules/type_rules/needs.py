"""The properties that other values make necessary, which a form then lists."""

from collections.abc import Iterable, Sequence
from functools import cache

from designer.i18n import tr
from designer.paths import RESOURCES
from designer.rules.type_rules.engine import applies
from designer.rules.type_rules.loader import parse_section
from designer.rules.type_rules.records import RuleKind, TypeRule
from designer.rules.type_rules.resolver import Resolver
from designer.text import files
from designer.text.yaml import Source

Needs = dict[str, list[str]]  # for each necessary property, those that make it so


def conditional_rules(rules: Iterable[TypeRule], *keys: str) -> list[TypeRule]:
    """Those of a type's rules that require a property in some cases, and those that needs.yaml has under `keys`."""
    rules = [*rules, *(rule for key in keys for rule in form_rules().get(key, ()))]
    return [rule for rule in rules if rule.kind is RuleKind.REQUIRED and (rule.when or rule.unless)]


def needs_of(resolver: Resolver, rules: Iterable[TypeRule]) -> Needs:
    causes = ((rule, [each.name for each in rule.when or rule.unless]) for rule in rules if applies(resolver, rule))
    return {name: names for rule, names in causes for name in rule.names}


def places_of(names: Sequence[str], needs: Needs) -> dict[str, tuple[int, int]]:
    """Sort keys for a form's properties, which move each necessary one up to just below its cause."""
    places = {name: (index, index) for index, name in enumerate(names)}
    for name in names:
        cause = needs[name][0].partition(".")[0] if name in needs else name
        if cause in places and places[cause] < places[name]:
            places[name] = places[cause][0], places[name][1]
    return places


def need_help(causes: Sequence[str]) -> list[str]:
    """The line of help that says why a property is necessary, if it is."""
    return [tr("Needed because of {names}.", names=", ".join(causes))] if causes else []


@cache
def form_rules() -> dict[str, list[TypeRule]]:
    return parse_section(Source(files.read(RESOURCES / "needs.yaml")).data, RuleKind)
