"""Highlighting, indentation, folding, underlines and tooltips."""

import random

import pytest

from designer.languages.terraform import syntax
from designer.languages.terraform.editor import highlighter
from designer.text.lines import Lines, line_end
from tests.terraform.forms.site import SITE
from tests.terraform.samples import model_of

PIECES = ["/*", "*/", '"', "${", "}", "{", "<<E\n", "\nE\n", "\n", "\r\n", "#", "%{ if a }", "a = 1\n", "~}"]


@pytest.fixture(scope="module")
def model():
    return model_of(SITE)


@pytest.mark.parametrize("file", ["main.tf", "extra.tf.json", "terraform.tfvars"])
def test_the_tokens_of_a_line_are_those_of_the_whole_text_whatever_is_typed(file, monkeypatch):
    monkeypatch.setattr(highlighter, "_RESTART_DISTANCE", 5)
    chance = random.Random(1)
    for _ in range(30):
        editor, text = model_of(SITE).editor, SITE[file]
        for _ in range(8):
            place = chance.randrange(len(text) + 1)
            text = text[:place] + chance.choice(PIECES) + text[place + chance.randrange(3) :]
            whole = list(syntax.tokens(text, file.endswith(".json")))
            for start in chance.choices(Lines(text).starts, k=10):
                end = line_end(text, start)
                expected = [highlighter._token(*each) for each in whole if each[0] < end and each[1] > start]
                assert list(editor.highlight(file, text, start, end)) == expected


def test_typing_far_below_an_earlier_change_scans_little(monkeypatch):
    text = "locals {\n" + "".join(f'  a{number} = "b"\n' for number in range(3000)) + "}\n"
    editor, starts = model_of(text).editor, []
    tokens = syntax.tokens
    monkeypatch.setattr(syntax, "tokens", lambda *arguments: starts.append(arguments[2]) or tokens(*arguments))
    for typed in ("x", "xy"):
        assert list(editor.highlight("main.tf", f"={text}{typed} = 1", len(text) + 1, len(text) + 5))
    assert starts[0] == 0 and starts[1] > len(text) - 2100


@pytest.mark.parametrize(
    ("line", "indent"),
    [
        ('resource "a" "b" {', "  "),
        ("  a = [ # list", "    "),
        ("  a = merge(", "    "),
        ('  "a": "${f(\\"x\\")}", "b": {', "    "),
        ("\ta = {", "\t\t"),
        ("  a = {}", "  "),
        ('  a = "${', "  "),
        ("  # a {", "  "),
    ],
)
def test_indentation(model, line, indent):
    assert model.editor.indent_after(line) == indent


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a {\n  b = 1\n\n  c {\n  }\n}\nd {\n}", 4),
        ("a {\nb = 1\n}", 1),
        ("a {\n  b = <<E\n}\nE\n}\nc = 1", 3),
        ('a {\n  /* }\n } */ b = "}" # }\n}', 2),
        ("b = <<-E\none\ntwo\n  E\nc = 1", 2),
        ("/* one\ntwo\n*/\na = 1", 1),
        ("}, {\n  a = 1\n}, {\n  a = 2\n}", 1),
        ("a = {}\n  b = 1", 0),
    ],
)
def test_folding(model, text, count):
    header, *lines = text.split("\n")
    assert list(model.editor.nested_lines(header, lines)) == list(range(count))


def place(model, file, text):
    return model.path_at(file, SITE[file].index(text) + 1)


@pytest.mark.parametrize(
    ("at", "underlined"),
    [
        ('"web" {', 'resource "huaweicloud_compute_instance" "web"'),
        ("network {", "network"),
        ("count  ", "count      = 3"),
        ("user_data", "user_data  = <<-EOT"),
        ("count.index", "count.index"),
    ],
)
def test_underlines(model, at, underlined):
    start, end = model.editor.underline(place(model, "main.tf", at))
    assert SITE["main.tf"][start:end] == underlined


def test_tooltips(model):
    def tooltip(file, text):
        return model.editor.help_at(place(model, file, text))

    vpc = model.graph.elements["huaweicloud_vpc.main"].type
    assert tooltip("main.tf", '"main" {') == [vpc.title, vpc.summary, "huaweicloud_vpc"]
    assert tooltip("main.tf", "cidr =") == ["cidr", vpc.help["cidr"].summary, "string · required"]
    assert "a change replaces the resource" in tooltip("net/main.tf", "cidr   ")[2]
    assert tooltip("main.tf", "size =")[0] == "data_disks.size"
    assert tooltip("main.tf", "huaweicloud_vpc.main.name")[3] == "name"
    assert tooltip("main.tf", "range  =") == ["var.range", "The subnet's addresses.", "any · required"]
    for file in ("main.tf", "extra.tf.json"):
        assert (
            tooltip(file, "var.stage") == tooltip("terraform.tfvars", "stage") == ["var.stage", "Where it runs.", "any"]
        )
