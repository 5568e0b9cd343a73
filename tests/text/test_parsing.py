"""Parsing YAML and JSON: syntax errors, reuse after an edit, and limits."""

import pytest

from designer.languages.aos.blueprint import read_blueprint
from designer.text import LimitError, ReadError, Refused, walk
from designer.text.limits import MAX_BYTES
from designer.text.yaml import Entry, Source, rewrite
from designer.text.yaml.builder import build
from designer.text.yaml.limits import _min_value_count
from tests.parse_results import spans

MISALIGNED = "This does not line up with the entries above it. Check the indentation and the quotes."
NO_TAGS = "AOS does not support YAML tags. Remove the tag, or put the value in quotes."


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("a: 1\nb\nc: 2\n", 2, 1, "This line needs a key, followed by a colon and a space."),
        ("a: b: c\n", 1, 5, "A colon is not expected here. Check the indentation, or put the text in quotes."),
        ("a:\n    b: 1\n  c: 2\n", 3, 3, MISALIGNED),
        ("  a: 1\nb: 2\n", 2, 1, MISALIGNED),
        ("\ufeffa: 1\r\n中: 'x\r\n", 2, 4, "This quote is never closed."),
        ('a: "C:\\dir"\n', 1, 7, "Unknown escape sequence. Double the backslash, or use single quotes."),
        ('{\n"a": 1\n"b": 2}', 3, 4, "A comma or a closing bracket is missing, in the brackets opened on line 1."),
        ("a: [1,,]\n", 1, 7, "A value or a closing bracket is missing here."),
        ("a: *.log\n", 1, 4, "A value that starts with * or & must be in quotes."),
        ("a: @b\n", 1, 4, "A value that starts with this character must be in quotes."),
        (
            "a: &x [*x]\n",
            1,
            8,
            "This alias has no complete anchor before it. If the value is text, put it in quotes.",
        ),
        ("a: !!python/object/apply:os.getcwd []\n", 1, 4, NO_TAGS),
        ("a: !b!c\n", 1, 4, NO_TAGS),
        ("a: {{b}}\n", 1, 5, "A key must be text. If this is a value, put it in quotes."),
        ("a:\n  <<: 1\n", 2, 3, "The merge key << takes a map, or a list of maps."),
        ("a: 1\rb: \x1b\r", 2, 4, "The control character U+001B is not allowed."),
        ("# \x00\na: 1\n", 1, 3, "The control character U+0000 is not allowed."),
        ("a: \ud800\n", 1, 4, "The control character U+D800 is not allowed."),
        (
            'a: "\\ud83d"\n',
            1,
            4,
            "This string has a \\u escape that is only half of a surrogate pair. Complete or remove it.",
        ),
    ],
)
def test_a_syntax_error_has_a_message_and_a_position(text, line, column, cause):
    with pytest.raises(ReadError) as caught:
        Source(text)
    assert (caught.value.line, caught.value.column, caught.value.cause) == (line, column, cause)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ('{url: http://x:80/?a=b, "k":1, a:b: "c:d?"}  # e:f', {"url": "http://x:80/?a=b", "k": 1, "a:b": "c:d?"}),
        ("[why?, 2001:db8::/32, 22:22]", ["why?", "2001:db8::/32", "22:22"]),
        (r"""["\ud83d\uDE80", "\\ud83d", '\ud83d', \ud83d]""", ["🚀", r"\ud83d", r"\ud83d", r"\ud83d"]),
    ],
)
def test_valid_text_that_the_c_parser_rejects(text, data):
    assert Source(text).data == data


LARGE = (
    "# top\nhead: 1\nthings:  # all\n" + "".join(f"  t{i}:\n    n: {i}\n    l: [a]\n" for i in range(100)) + "tail: 2\n"
)


def test_an_edit_parses_only_its_own_entry():
    before = Source(LARGE)
    after = Source(LARGE.replace("n: 50\n", "n: fifty\n"), before)
    assert [after.text[start:end] for start, end in after.parsed_spans] == ["  t50:\n    n: fifty\n    l: [a]\n"]
    assert [key for key, value in after.data["things"].items() if value is not before.data["things"][key]] == ["t50"]
    assert after.path_at(after.text.index("[a]", after.text.index("t51")) + 1) == ("things", "t51", "l", 0)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("  t0:\n", "  new: 1\n  t0:\n"),
        ("  t7:\n    n: 7\n    l: [a]\n", ""),
        ("  t7:\n    n: 7\n    l: [a]\n", "  t6:\n    n: 7\n    n: 8\n"),
        ("  t7:\n    n: 7\n    l: [a]\n", "    m: |\n      x\n\n"),
        ("  t7:\n", "other:\n  t7:\n"),
        ("tail: 2\n", "  tail: 2"),
        ("head: 1\nthings:  # all\n", "head: &h 1\nthings:\n  h: *h\n"),
        ("    l: [a]\n  t9:\n    n: 9\n", "    l: 'a\n  t9:\n    n: 9'\n"),
        ("tail: 2\n", "tail: 2\n...\n"),
        ("# all\n", "# all\u2028  hidden: 1\n"),
    ],
)
def test_an_incremental_parse_equals_a_full_parse(old, new, newline):
    first, second = (text.replace("\n", newline) for text in (LARGE, LARGE.replace(old, new, 1)))
    for before, text in (first, second), (second, first):
        source, whole = Source(text, Source(before)), build(text)
        assert (source.data, source.repeated_keys) == (whole.root.data, whole.repeated_keys)
        assert list(spans(source.root)) == list(spans(Entry.for_root(text, whole.root)))


def nested(levels):
    return "a: " + "[" * (levels - 1) + "]" * (levels - 1) + "\n"


BILLION_LAUGHS = "l0: &l0 [x, x]\n" + "".join(f"l{i}: &l{i} [{', '.join([f'*l{i - 1}'] * 9)}]\n" for i in range(1, 30))
ALIAS_CHAIN = "t0: &t0 [x]\n" + "".join(f"t{i}: &t{i} [*t{i - 1}]\n" for i in range(1, 200))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(nested(101), "more than 100 levels", id="deep"),
        pytest.param("[" * 100_000, "more than 100 levels", id="unclosed"),
        pytest.param(ALIAS_CHAIN, "more than 100 levels", id="deep by aliases"),
        pytest.param(BILLION_LAUGHS, "more than a million values", id="wide by aliases"),
        pytest.param("a: " + "中" * (MAX_BYTES // 3), "larger than 10 MB", id="large"),
        pytest.param(
            "node_templates: {" + "".join(f"e{i}: 1," for i in range(10_001)) + "}", "10,000 elements", id="many"
        ),
        pytest.param(
            "node_templates:\n" + "".join(f"  e{i}: 1\n" for i in range(10_001)), "10,000 elements", id="lines"
        ),
    ],
)
def test_limits(text, cause):
    with pytest.raises(LimitError, match=cause):
        read_blueprint(text)


def test_the_limit_itself_is_allowed_and_an_edit_cannot_pass_it():
    source = Source(nested(100))
    with pytest.raises(Refused, match="more than 100 levels"):
        rewrite(source, {"a": [source.data["a"]]})


@pytest.mark.parametrize("text", ['{"a": [1, {}, [ ], {"b": "x, [y: z"}]}', 'a: "b: c"\nd:\n  - e: f\n  - [g, h]\n'])
def test_the_estimated_value_count_is_a_lower_bound(text):
    assert 0 < _min_value_count(text) <= len(list(walk(Source(text).data)))
