"""The functions that are offered at a place are those that the checks accept there."""

import pytest

from designer.languages.aos.blueprint import FUNCTIONS
from designer.languages.aos.blueprint.placement import functions_for
from designer.languages.aos.checks import check
from designer.text import walk
from tests.samples import blueprint_of

PLACES = [
    "conditions: {c: {cond_eq: [HERE, a]}}",
    "node_templates: {a: {properties: {name: HERE}}}",
    "node_templates: {a: {properties: {name: {concat: [a, HERE]}}}}",
    "node_templates: {a: {properties: {name: {cond_if: [HERE, a, b]}}}}",
    "policies: {a: {properties: {name: HERE}}}",
    "outputs: {a: {value: {concat: [a, HERE]}}}",
]


@pytest.mark.parametrize("place", PLACES)
def test_a_function_is_offered_exactly_where_it_is_allowed(place):
    path = next(path for path, value in walk(blueprint_of(place).data) if value == "HERE")

    def is_accepted(name):
        findings = check(blueprint_of(place.replace("HERE", f"{{{name}: a}}")))
        return not any(finding.rule == "function-placement" for finding in findings)

    assert functions_for(path) == list(filter(is_accepted, FUNCTIONS)) != list(FUNCTIONS)


def test_a_condition_is_not_offered_a_map():
    assert "get_in_map" not in functions_for(("conditions", "c", "cond_eq", 0))
