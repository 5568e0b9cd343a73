"""The trees and offsets that the native syntax gives."""

from fractions import Fraction

import pytest

from designer.languages.terraform.syntax import free_traversals, parse_expression, parse_template
from tests.terraform.syntax.trees import parse, shape, sources


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - 4", "Binary(- Binary(+ 1 Binary(* 2 3)) 4)"),
        ("a || b && c == d < e", "Binary(|| a Binary(&& b Binary(== c Binary(< d e))))"),
        ("(1 + 2) % 3", "Binary(% Binary(+ 1 2) 3)"),
        ("a ? 1 : b ? 2 : 3", "Conditional(a 1 Conditional(b 2 3))"),
        ("!a.b && -c[0] > 1", "Binary(&& Unary(! a/b) Binary(> Unary(- c/0) 1))"),
        ("a-b - c", "Binary(- a-b c)"),
        ("var.disks[0].size", "var/disks/0/size"),
        ("a.0.名字", "a/0/名字"),
        ('a["k"].b', "GetAttribute(Index(a 'k') b)"),
        ("a[true]", "Index(a True)"),
        ("(a).b", "GetAttribute(a b)"),
        ("null.a", "GetAttribute(None a)"),
        ("a[*].b[0]", "Splat(a Index(GetAttribute(SplatItem() b) 0))"),
        ("a.*.b[0]", "Index(Splat(a GetAttribute(SplatItem() b)) 0)"),
        ("a[*].b[*].c", "Splat(a Splat(GetAttribute(SplatItem() b) GetAttribute(SplatItem() c)))"),
        ("provider::time::parse(a, b...)", "Call(provider::time::parse a b True)"),
        ("[1, # one\n 2,]", "TupleConstructor(1 2)"),
        ('{a = 1, (b) : 2\n "${c}" = 3, null = 4}', "ObjectConstructor('a' 1 b 2 c 3 'null' 4)"),
        ('{a.b = 1, a["b"] = 2, a[b] = 3}', "ObjectConstructor(Invalid 1 Invalid 2 Index(a b) 3)"),
        ("[for v in a : v if b]", "For(v a v b)"),
        ("{for k, v in a : k => v...}", "For(k v a k v True)"),
        ('"${a}"', "a"),
        ('"${a}${b}"', "Template(a b)"),
        ('"x ${~ a ~} y"', "Template('x' a 'y')"),
        ('"%{if a}x%{else}y%{endif}"', "Template(Conditional(a Template('x') Template('y')))"),
        ('"%{for k, v in a}${v}%{endfor}"', "Template(TemplateFor(k v a Template(v)))"),
        ("<<E\n${a ~}\nE\n", "Template(a)"),
    ],
)
def test_shapes(text, expected):
    assert shape(parse_expression(text)) == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e3", 1000),
        ("0.5", Fraction(1, 2)),
        (r'"\t\"\\\u7f51\U0001F680"', '\t"\\网🚀'),
        ('"$${a} %%{b} $ % $$"', "${a} %{b} $ % $$"),
        ('"e\u0301"', "\xe9"),
        ("<<E\n a\\n\n  E\n", " a\\n\n"),
        ("<<-E\n    a\n\n      b\n  E\n", "a\n\n  b\n"),
        ("<<-E\r\n  a\r\n  E\r\n", "a\r\n"),
    ],
)
def test_literals(text, value):
    parsed = parse_expression(text).value
    assert (parsed, type(parsed)) == (value, type(value))


def test_offsets_of_nodes():
    text = '(a + 1) * f("x${b.c}")[0]'
    call = 'f("x${b.c}")'
    expected = [text, "a + 1", "a", "1", f"{call}[0]", call, '"x${b.c}"', "x", "b.c", "0"]
    assert sources(parse_expression(text), text) == expected


def test_offsets_count_from_the_entry():
    text = '\ufeff# 网\r\nx = (1) # c\r\nresource "a" b {\r\n  n { y = 2 }\r\n  z = <<E\r\nt\r\n E\r\n}\r\n'
    (first, attribute), (origin, block) = parse(text).entries
    assert text[first + attribute.start : first + attribute.end] == "x = (1)"
    entry = text[origin:]
    assert (block.labels, entry[: block.header_end], entry[block.end :]) == (("a", "b"), 'resource "a" b', "\r\n")
    assert [entry[each.start : each.end] for each in block.blocks] == ["n { y = 2 }"]
    heredoc = block.attributes["z"]
    assert entry[heredoc.value_start : heredoc.end] == heredoc.code.text == "<<E\r\nt\r\n E"


def test_equal_values_share_their_code():
    entries = parse("a {\n  x = [f(1)]\n}\nb {\n  x = [f(1)] # c\n}\n").entries
    assert entries[0].item.attributes["x"].code is entries[1].item.attributes["x"].code


def test_an_edit_reuses_the_other_entries():
    old = parse("a {\n}\nb {\n  x = 1\n}\nc {\n}\nd = 1\n")
    assert parse(old.text, previous=old) is old
    new = parse(old.text.replace("x = 1", "x = 100"), previous=old)
    assert [one.item is other.item for one, other in zip(old.entries, new.entries, strict=True)] == [1, 0, 1, 1]
    assert [new.text[origin] for origin, _ in new.entries] == list("abcd")
    spaced = parse(old.text.replace("c {", "# c\nc {"), previous=old)
    assert [item for _, item in spaced.entries] == [item for _, item in old.entries]


def test_a_bare_template_has_no_backslash_escapes():
    assert shape(parse_template('\ufeff"a\\n ${b}\n')) == "Template('\"a\\\\n ' b '\\n')"


def test_free_traversals_leave_out_loop_variables():
    root = parse_expression('[for k, v in v.all : [k, v.x, a.b, "%{for a in a.c}${a}${z}%{endfor}"] if v][k]')
    assert [shape(node) for node in free_traversals(root)] == ["v/all", "a/b", "a/c", "z", "k"]


def test_code_lists_its_traversals_and_calls():
    code = parse("a = f(g(b), c[h()])").entries[0].item.code
    assert [node.root for node in code.traversals] == ["b", "c"]
    assert [node.name for node in code.calls] == ["f", "g", "h"]
