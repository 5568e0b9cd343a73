"""Corners of type unification, conversion and equality. The expected results are OpenTofu's."""

import pytest

from tests.terraform.console import disagreements, needs_tofu, our_outcome

CASES = {
    "tolist([[1], null])": ("error", ""),
    'tolist(["a", null])': ('["a",null]', "list(string)"),
    "tomap({a = [1], b = null})": ('{"a":[1],"b":null}', "map(tuple([number,]))"),
    "tomap({a = [1], b = [1, 2], c = null})": ("error", ""),
    'true ? [] : tolist([["a"]])': ("[]", "list(tuple([string,]))"),
    'false ? tomap({a = "x"}) : {a = [1], b = null}': ("error", ""),
    'tolist(false ? ["a", 1] : null)': ("null", "list(string)"),
    'tonumber("1e0001")': ("10", "number"),
    '["a", timestamp()] == ["b", "c"]': ("false", "bool"),
    '["a", timestamp()] == ["a", "c"]': ("unknown", ""),
    'true ? [1] : ["a", [][0]]': ('["1"]', "list(string)"),
    "true ? [] : [{a = 1}, [][0]]": ("error", ""),
    "true ? [1] : upper([][0])": ("[1]", "tuple([number,])"),
    "true ? [[1], [2, 3]] : tolist([])": ("error", ""),
    "true && null": ("false", "bool"),
    "true || null": ("true", "bool"),
    "false || null": ("error", ""),
    "false && [][0]": ("false", "bool"),
    'false && (1 + "a")': ("error", ""),
    'true ? [1] : [for v in ["a"] : v if [][0] == 1]': ("[1]", "tuple([number,])"),
    "toset([1])[jsondecode(timestamp())]": ("unknown", ""),
    "[for v in [] : v if 2]": ("error", ""),
}


@pytest.mark.parametrize("text", CASES)
def test_corner_case(text):
    assert our_outcome(text)[:2] == CASES[text]


@needs_tofu
def test_opentofu_has_the_same_results():
    assert disagreements(list(CASES)) == []
