"""What `call` does for every function: arity, errors, unknown values and limits."""

import base64
import gzip
import tracemalloc

import pytest

from designer.languages.terraform.evaluation.expressions import new_context
from designer.languages.terraform.functions import FUNCTIONS, call
from designer.languages.terraform.values import (
    BOOL,
    NULL,
    NUMBER,
    STRING,
    EvaluationError,
    LimitExceeded,
    List,
    Object,
    Sensitive,
    Tuple,
    Unknown,
    list_of,
    map_of,
    set_of,
)

ID = Unknown(STRING, "huaweicloud_vpc.main.id", "huaweicloud_vpc.main")
IDS = Unknown(list_of(STRING), "var.ids")
MEGABYTE = "x" * 1_000_000
THOUSAND = List(range(1000), NUMBER)


def result(name, *arguments):
    return call(name, list(arguments), new_context())


@pytest.mark.parametrize(
    ("name", "arguments", "rule", "message"),
    [
        ("uper", ["a"], "unknown-function", "no function named uper"),
        ("upper", [], "function-shape", "Too few arguments for upper: it takes at least 1"),
        ("lookup", [Object(), "a", 1, 2], "function-shape", "Too many arguments for lookup: it takes at most 3"),
        ("upper", [Tuple()], "wrong-type", "argument str of upper"),
        ("upper", [NULL], "wrong-type", "must not be null"),
        ("keys", [IDS], "wrong-type", "argument inputMap of keys"),
        ("cidrhost", ["10.0.0.0/30", 4], "invalid-expression", "argument hostnum of cidrhost"),
    ],
)
def test_errors(name, arguments, rule, message):
    with pytest.raises(EvaluationError, match=message) as raised:
        result(name, *arguments)
    assert raised.value.rule == rule


def test_arity_is_known_without_a_call():
    assert [FUNCTIONS["range"].arity_error(count) is None for count in range(5)] == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("upper", [ID], STRING),
        ("length", [IDS], NUMBER),
        ("contains", [IDS, "a"], BOOL),
        ("element", [IDS, 0], STRING),
        ("slice", [IDS, 0, 1000], list_of(STRING)),
        ("concat", [IDS, List([1], NUMBER)], list_of(STRING)),
        ("zipmap", [Tuple(["a"]), IDS], map_of(STRING)),
        ("setunion", [IDS, Tuple([1])], set_of(STRING)),
        ("regexall", ["a", ID], list_of(STRING)),
    ],
)
def test_an_unknown_result_has_a_type_and_no_source(name, arguments, expected):
    found = result(name, *arguments)
    assert (type(found), found.type, found.source) == (Unknown, expected, "")


def test_unknown_parts_keep_what_they_refer_to():
    items, attributes = Tuple([ID, "a"]), Object(id=ID)
    assert result("element", items, 0) is ID
    assert result("lookup", attributes, "id", "") is ID
    assert result("merge", attributes, Object(a=1))["id"] is ID
    assert result("values", attributes)[0] is ID
    assert result("flatten", Tuple([items]))[0] is ID
    assert result("concat", items, items)[2] is ID
    assert result("tolist", items)[0] is ID
    assert result("zipmap", Tuple(["a", "b"]), items)["a"] is ID
    assert result("one", Tuple([ID])) is ID
    assert result("coalesce", "", ID, NULL) == ID
    assert result("coalesce", ID, "other").source == ""


def test_a_partly_known_text_keeps_its_parts():
    assert result("format", "%s-%03d", ID, 7).parts == (ID, "-", "007")
    assert result("join", ",", Tuple(["a", ID])).parts == ("a", ",", ID)
    assert ID not in result("format", "%.2s", ID).parts


def test_a_providers_function_is_unknown():
    assert result("provider::x::y", 1) == Unknown()
    assert result("provider::x::y", Tuple([Sensitive(1)])) == Sensitive(Unknown())


def test_nonsensitive_lifts_the_rules_but_not_the_mask():
    value = result("nonsensitive", Sensitive("a"))
    assert value == Sensitive("a", is_declared=False, is_released=True) and result("issensitive", value) is False


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOO_LARGE = {
    "range": ("range", 1025),
    "range of tiny steps": ("range", 0, 1, "1e-300"),
    "setproduct": ("setproduct", THOUSAND, THOUSAND, THOUSAND),
    "setproduct of texts": ("setproduct", THOUSAND, Tuple([MEGABYTE])),
    "concat": ("concat", *[THOUSAND] * 2000),
    "width": ("format", "%999999999999s", "a"),
    "precision": ("format", "%.999999999f", 1),
    "repeated verbs": ("format", "%[1]s" * 1000, MEGABYTE),
    "formatlist": ("formatlist", "%900000d", THOUSAND),
    "indent": ("indent", 10**12, "a\nb"),
    "join": ("join", MEGABYTE, THOUSAND),
    "split": ("split", "", MEGABYTE * 2),
    "replace": ("replace", "a" * 1000, "a", MEGABYTE),
    "replace by pattern": ("replace", MEGABYTE, "/.+/", "$0" * 1000),
    "nested captures": ("regex", "(" * 30 + ".+" + ")" * 30, MEGABYTE),
    "parseint": ("parseint", "9" * 100_000, 10),
    "gzip": ("base64gunzip", base64.b64encode(gzip.compress(bytes(10**6)) * 500).decode()),
    "aliases": ("yamldecode", ALIASES),
    "deep YAML": ("yamldecode", "[" * 2000),
    "deep JSON": ("jsondecode", "[" * 100_000),
    "JSON past the depth": ("jsondecode", "[" * 150 + "]" * 150),
    "long JSON": ("jsondecode", "[" + "[]," * 1_000_000 + "1]"),
    "JSON number": ("jsondecode", "1e999999999"),
    "fractions": ("jsondecode", "[" + "1e-9," * 100_000 + "1]"),
    "graphemes": ("length", "中" * 2_000_000),
    "CSV": ("csvdecode", "a\n" * 1_500_000),
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_a_limit_is_met_before_the_memory_is_taken(case):
    tracemalloc.start()
    try:
        with pytest.raises(LimitExceeded):
            result(*TOO_LARGE[case])
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


def test_repeated_work_on_a_large_value_uses_up_the_budget():
    context = new_context()
    with pytest.raises(LimitExceeded):
        for _ in range(1000):
            call("md5", [MEGABYTE], context)


@pytest.mark.parametrize("pattern", ["^(a|aa)+(a|aa)+$", "(" * 40 + "a" + ")+" * 40])
def test_a_slow_pattern_gives_an_unknown_and_a_warning(pattern):
    context = new_context()
    assert type(call("regexall", [pattern, "a" * 100 + "!"], context)) is Unknown
    assert [rule for rule, _ in context.notes] == ["slow-pattern"]
