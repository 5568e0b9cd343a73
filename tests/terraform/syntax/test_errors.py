"""Syntax errors and limits. In each text, ▸ marks where the error is."""

import pytest

from designer.languages.terraform.syntax import free_traversals, limits, parse_expression, parse_template
from designer.text import LimitError, ReadError
from tests.terraform.syntax.trees import parse

NATIVE = [
    ('a "x" ▸{\n  b = 1\nc {\n}\n', "never closed. Add the missing }"),
    ("a = ▸[1, 2\n", "never closed. Add the missing ]"),
    ("a {\n  b = f▸(1\n}\n", "never closed. Add the missing )"),
    ("a {\n  b = ▸(1\n  c = 2\n}\n", "never closed. Add the missing )"),
    ('a = ▸"hunter2\nb = "x"\n', "quote is not closed"),
    ('a = "▸${b"\n', "never closed. Add the missing }"),
    ("a = ▸<<E\nhunter2\n", "heredoc is never closed"),
    ("a = ▸<<E\nx\nE", "and then a line break"),
    ("a = ▸<<E \nx\nE\n", "A heredoc starts with"),
    ("a = 1\n▸/* x\n", "comment is never closed"),
    ('a = "▸%{if b}x"', "Add the missing endif"),
    ('a = "%{if b}x▸%{endfor}"', "endfor does not match"),
    ('a = "▸%{hunter2}"', "A directive starts with"),
    ("a = <<E\n${HOME▸:-x}\nE\n", "double the $"),
    ('a = [\n  "x"\n  ▸"hunter2"\n]', "comma or a closing bracket is missing, in the brackets opened on line 1"),
    ("a = {b = 1 ▸c = 2}", "comma or a line break"),
    ("a = 1 ▸b = 2", "each argument on its own line"),
    ("a {\n  b = 1▸,\n}", "Remove this comma"),
    ("a {\n  b = 1 ▸}", "line of its own"),
    ("a { b = 1▸, c = 2 }", "at most one argument"),
    ("a {\n}\n▸}\n", "closes nothing"),
    ("a {\n  b = 1\n  ▸b = 1\n}\n", "b is set twice"),
    ("b = 1\n▸b = 1\n", "b is set twice"),
    ("a =▸\n  1", "value is missing"),
    ("a = 1\n  ▸+ 2", "parentheses"),
    ("a = ▸'hunter2'", "double quotes"),
    ("a = ▸“hunter2”", "typographic quote"),
    ("a = [b▸，c]", "Type a plain ,"),
    ("a▸＝1", "Type a plain ="),
    ("a =▸\xa01", "no-break space"),
    ("a▸\u200b = 1", "zero-width space"),
    ("▸\u3000a = 1", "ideographic space"),
    ("a = 1▸\x00", "U+0000"),
    ("a = 1▸\rb = 2", "carriage return"),
    ("a = <<E\nx▸\ry\nE\n", "carriage return"),
    ("a▸: 1", "Replace this colon"),
    ("a = 1▸;", "semicolons"),
    ('▸"a" = 1', "no quotes"),
    ("a = ▸${b}", "only inside a string"),
    ('a "▸${b}" {}', "plain text"),
    ('a = "C:▸\\Users\\hunter2"', "Windows path"),
    ('a = "▸\\ud800"', "escape sequence"),
    ("a = ▸10.0.0.1", "double quotes"),
    ("a = [for b in c : b ▸=> b]", "in braces"),
    ("a {\n▸<<<<<<< HEAD\n  b = 1\n=======\n", "git conflict marker"),
    ("▸```hcl\na = 1\n```\n", "code fence"),
]
JSON = [
    ("▸", "object in braces"),
    ('▸{"a": 1', "never closed"),
    ('{"a": [1▸,]}', "no comma after the last"),
    ('{"a": 1\n ▸"b": 2}', "comma or a closing bracket"),
    ('{"a": 1, ▸// c\n}', "no comments"),
    ("{▸'a': 1}", "double quotes"),
    ("{▸a: 1}", "key in double quotes"),
    ('{"a" ▸= 1}', ": is expected"),
    ('{"a"▸：1}', "Type a plain :"),
    ('{"a": ▸"hunter2\n}', "quote is not closed"),
    ('{"a": "C:▸\\Users"}', "Windows path"),
    ('{"a": "▸\t"}', "U+0009"),
    ('{"a": ▸hunter2}', "value is expected"),
    ('{"a": 1, ▸"a": 2}', "a is set twice"),
    ('{"resource": {"t": ▸{}}}', "names the resource block"),
    ('{"variable": {"a": ▸"hunter2"}}', "object in braces"),
    ("{} ▸{}", "more text"),
    ("{\n▸=======\n}", "git conflict marker"),
]
NESTINGS = ["(@)", "[@]", "{a = @}", "f(1 + @)", "-@", "a[@]", "a ? 1 : @", '"x${@}"', "[for a in 1 + @ : a]"]


@pytest.mark.parametrize(
    ("name", "marked", "cause"), [*(("a.tf", *case) for case in NATIVE), *(("a.tf.json", *case) for case in JSON)]
)
def test_the_cause_and_its_place(name, marked, cause):
    with pytest.raises(ReadError) as raised:
        parse(marked.replace("▸", ""), name)
    error = raised.value
    assert cause in error.cause and "hunter2" not in error.cause
    assert (error.file, error.offset, type(error)) == (name, marked.index("▸"), ReadError)


@pytest.mark.parametrize(("parse_text", "text"), [(parse_expression, "1 2"), (parse_template, "${a")])
def test_expressions_and_templates_have_errors_too(parse_text, text):
    with pytest.raises(ReadError):
        parse_text(text)


def nested(form, depth):
    before, after = form.split("@")
    return before * depth + "a" + after * depth


@pytest.mark.parametrize("form", NESTINGS)
def test_nesting_is_limited(form):
    assert free_traversals(parse_expression(nested(form, 99)))
    with pytest.raises(LimitError, match="100 levels"):
        parse_expression(nested(form, 101))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        pytest.param("a.tf", "a {\n" * 101, "100 levels", id="blocks"),
        pytest.param("a.tf", 'a = "' + "%{if a}" * 101 + '"', "100 levels", id="directives"),
        pytest.param("a.tf", "a = " + '"%{for a in 1 + ' * 500, "100 levels", id="the most frames for a level"),
        pytest.param("a.tf", "a = b" + "[*]" * 101, "100 levels", id="splats"),
        pytest.param("a.tf.json", '{"a": ' + "[" * 101, "100 levels", id="JSON"),
        pytest.param("a.tf", "a = 1" + "+1" * 200, "200 operations", id="sum"),
        pytest.param("a.tf", "a = b" + "[c]" * 5000, "200 operations", id="indexes"),
        pytest.param("a.tf", "a = (1" + "+1" * 150 + ")" + "+1" * 150, "200 operations", id="a chain in a chain"),
        pytest.param("a.tf", "a = 1e99999", "exponent", id="exponent"),
        pytest.param("a.tf", "a = " + "9" * 999 + "e999", "digits", id="digits"),
        pytest.param("a.tf", "#" + "中" * 3_500_000, "10 MB", id="size"),
        pytest.param("a.tf", "a = [" + "1," * 1_000_001, "million values", id="values"),
    ],
)
def test_limits(name, text, cause):
    with pytest.raises(LimitError, match=cause) as raised:
        parse(text, name)
    assert raised.value.file == name


def test_a_json_string_shares_the_depth_of_its_file():
    template = '\\"%{for a in 1 + ' * 100
    root = parse('{"a": ' + "[" * 98 + f'"${{{template}"' + "]" * 98 + "}", "a.json").entries[0].item.code.root
    while hasattr(root, "items"):
        (root,) = root.items
    assert "100 levels" in root.cause


@pytest.mark.parametrize(
    ("name", "form", "item"),
    [("a.tf", "@", "b {\n  a = [1]\n}\n"), ("a.tf", 'a = "@"', "${a + b + c}"), ("a.json", '{"a": "@"}', "${[a, b]}")],
)
def test_values_are_counted_wherever_they_are(name, form, item, monkeypatch):
    for module in ("limits", "native", "expression_parser", "json_values"):
        monkeypatch.setattr(f"{limits.__package__}.{module}.MAX_VALUES", 100)
    previous = parse(form.replace("@", item * 33), name)
    with pytest.raises(LimitError, match="million values"):
        parse(form.replace("@", item * 34), name, previous)


def test_a_long_run_of_combining_marks_is_normalized_in_parts():
    value = parse_expression('"' + "\u0301\u0316" * 64 + '"').value
    assert value == ("\u0316" * 32 + "\u0301" * 32) * 2


def test_commas_in_text_are_not_values():
    commas = "," * 1_000_001
    assert len(parse(f'a = "{commas}"\n# {commas}\nb = <<E\n{commas}\nE\n').entries) == 2
