"""Blocks and expressions in the JSON syntax."""

import json

import pytest

from designer.languages.terraform.syntax import as_bare, as_literal, with_blocks
from tests.terraform.syntax.trees import NESTED, parse, shape, sources


def items_in(text):
    return [item for _, item in parse(text, "main.tf.json").entries]


def code_of(source):
    return items_in(f'{{"a": {source}}}')[0].code


def test_each_block_is_an_entry():
    text = """\ufeff{"//": "c",
        "resource": [{"t": {"a": {"//": "c", "x": 1}, "b": [{}, {}], "c": null}}, {"u": [{"d": {}}]}],
        "locals": {"y": 1}, "locals": {"z": 2}}"""
    entries = parse(text, "main.tf.json").entries
    assert [(item.type, *item.labels, *item.attributes) for _, item in entries] == [
        ("resource", "t", "a", "x"),
        ("resource", "t", "b"),
        ("resource", "t", "b"),
        ("resource", "u", "d"),
        ("locals", "y"),
        ("locals", "z"),
    ]
    origin, block = entries[0]
    assert (text[origin:][: block.header_end], text[origin:][: block.end]) == ('"a"', '"a": {"//": "c", "x": 1}')


def test_nested_blocks():
    text = """{"locals": {"disk": {"size": 1, "//": 0}, "dynamic": {"disk": {"content": {"size": 4}}},
        "disk": [{"size": 2}, {"size": 3}], "disk": null, "tags": {"//": 1}}}"""
    ((origin, original),) = parse(text, "main.tf.json").entries
    block = with_blocks(original, NESTED)
    assert [(each.type, *each.labels, *each.attributes) for each in block.blocks] == [
        ("disk", "size"),
        ("dynamic", "disk", "content"),
        ("disk", "size"),
        ("disk", "size"),
    ]
    assert (list(block.attributes), block.duplicates) == (["tags"], ())
    assert shape(block.attributes["tags"].code.root) == "ObjectConstructor('//' 1)"
    size = with_blocks(block.blocks[1], NESTED).blocks[0].attributes["size"]
    assert text[origin + size.start : origin + size.end] == '"size": 4'
    assert not original.blocks


@pytest.mark.parametrize("value", ['"disk": "${var.disks}"', '"disk": [{}, 1]', '"dynamic": {"disk": 1}'])
def test_a_block_of_the_wrong_shape_stays_an_attribute(value):
    block = with_blocks(items_in(f'{{"locals": {{{value}}}}}')[0], NESTED)
    assert (len(block.attributes), block.blocks) == (1, [])


def test_a_repeated_attribute_is_kept_apart():
    block = with_blocks(items_in('{"locals": {"a": 1, "disk": {}, "a": 2}}')[0], NESTED)
    assert [each.code.text for each in (*block.attributes.values(), *block.duplicates)] == ["1", "2"]


@pytest.mark.parametrize(
    ("source", "template", "literal", "bare"),
    [
        ('"a.b"', "'a.b'", "'a.b'", "a/b"),
        ('"${a.b}"', "a/b", "'${a.b}'", "Invalid"),
        ('"$${a}"', "'${a}'", "'$${a}'", "Invalid"),
        ('"${"', "Invalid", "'${'", "Invalid"),
        ('"f(x)"', "'f(x)'", "'f(x)'", "Call(f x)"),
        ('{"${k}": -5}', "ObjectConstructor(k -5)", "ObjectConstructor('${k}' -5)", "ObjectConstructor(Invalid -5)"),
    ],
)
def test_the_three_readings_of_a_string(source, template, literal, bare):
    code = code_of(source)
    assert [shape(root) for root in (code.root, as_literal(code), as_bare(code))] == [template, literal, bare]


def test_a_repeated_key_in_a_value_is_invalid():
    assert shape(code_of('{"k": 1, "k": 2}').root) == "ObjectConstructor('k' 1 Invalid 2)"


def test_half_a_surrogate_pair_is_replaced():
    assert code_of(r'"\ud800x"').root.value == "\ufffdx"


def test_offsets_hold_after_escapes():
    source = json.dumps('🚀\n${f("网", a.b)}')
    expected = [source, r"\ud83d\ude80\n", r"f(\"\u7f51\", a.b)", r"\"\u7f51\"", "a.b"]
    assert sources(code_of(source).root, source) == expected


def test_native_code_has_one_reading():
    ((_, block),) = parse('b {\n  disk = "${a}"\n}').entries
    code = block.attributes["disk"].code
    assert with_blocks(block, NESTED) is block
    assert as_literal(code) is as_bare(code) is code.root
