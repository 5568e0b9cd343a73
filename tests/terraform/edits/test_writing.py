"""An edit changes only its own lines, in the style of its file."""

import json
import subprocess

import pytest

from designer.languages.terraform import syntax
from designer.languages.terraform.writing.formatter import formatted
from designer.text import ReadError, Refused
from tests.terraform.console import needs_tofu
from tests.terraform.edits.support import NETWORK, VPC, changed, edited, type_named

KEY = "huaweicloud_vpc.main"
HEAD = 'resource "huaweicloud_vpc" "main" '
AS_JSON = '{\n  "resource": {\n    "huaweicloud_vpc": {\n      "main": {\n        "name": "a"\n      }\n    }\n  }\n}\n'
TEXTS = [
    "${x}",
    "%{ if }",
    "$${x}",
    '"\\',
    "a\nb",
    "a\n  b ${c}\n\nEOT\n",
    " a\n b\n",
    "a\r\nb\r\n",
    "\0\u2028",
    "$",
    "名 #",
]


def set_description(text):
    return lambda edit: edit.set((KEY, "description"), text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('{\n  name = "a" # why\n}', '{\n  name        = "a" # why\n  description = "x"\n}'),
        ('{\n  name="a"\n}', '{\n  name="a"\n  description = "x"\n}'),
        ('{\n    name = "a"\n    cidr = "b"\n}', '{\n    name = "a"\n    cidr = "b"\n    description = "x"\n}'),
        ('{\n\tname            = "a"\n}', '{\n\tname            = "a"\n\tdescription     = "x"\n}'),
        ('{\n  name = "${var.a}"\n}', '{\n  name = "${var.a}"\n  description = "x"\n}'),
        ('{\r\n  name = "a"\r\n}', '{\r\n  name        = "a"\r\n  description = "x"\r\n}'),
        ("{}", '{\n  description = "x"\n}'),
        ('{ name = "a" }', '{\n  name        = "a"\n  description = "x"\n}'),
        ("{\n  count = 1\n}", '{\n  count = 1\n\n  description = "x"\n}'),
        ("{ # open\n  timeouts {}\n}", '{ # open\n  description = "x"\n\n  timeouts {}\n}'),
        ('{\n  description = /* a */ "old" // b\n}', '{\n  description = /* a */ "x" // b\n}'),
    ],
)
def test_a_formatted_block_stays_so_and_no_other_is_reformatted(before, after):
    assert edited(HEAD + before, set_description("x")).texts["main.tf"] == HEAD + after


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("files", [NETWORK, NETWORK.replace("\n", "\r\n"), {"main.tf.json": AS_JSON}])
def test_text_stays_text(files, text):
    model = edited(files, set_description(text))
    assert model.defaults.instances[KEY].arguments["description"] == text
    assert model.forms.field((KEY, "description")).text == text


def test_a_script_becomes_a_heredoc_that_ends_its_line():
    before = HEAD + '{\n  description = "a" # why\n}\n'
    after = HEAD + "{\n  description = <<-EOT\n    a\n\n      b\n  EOT\n  # why\n}\n"
    assert edited(before, set_description("a\n\n  b\n")).texts["main.tf"] == after


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("1+2", "1 + 2"),
        ('"${var.a}"', "var.a"),
        ("1 +\n2", "(\n    1 +\n    2\n  )"),
        ("1 # one", "(\n    1 # one\n  )"),
    ],
)
def test_typed_code_is_formatted_with_its_block(code, written):
    model = edited(HEAD + "{}\n", lambda edit: edit.set_code((KEY, "name"), code))
    assert model.texts["main.tf"] == f"{HEAD}{{\n  name = {written}\n}}\n"


@pytest.mark.parametrize("code", ['"a"\ncidr = "b"', "1\n}\nlocals {", "(", "a b"])
def test_code_cannot_leave_its_argument(code):
    with pytest.raises(ReadError):
        edited(NETWORK, lambda edit: edit.set_code((KEY, "name"), code))


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("var.a", "${var.a}"),
        ('"x-${upper("a\\n")}\\n\\"$${y}"', 'x-${upper("a\\n")}\n"$${y}'),
        (
            '{ a = [1, -2.5, null], "b c" = var.a, (var.k) = true }',
            {"a": [1, -2.5, None], "b c": "${var.a}", "${var.k}": True},
        ),
        ("[for x in [1] : x]", "${[for x in [1] : x]}"),
    ],
)
def test_an_expression_in_json(code, data):
    model = edited({"main.tf.json": AS_JSON}, lambda edit: edit.set_code((KEY, "tags"), code))
    assert json.loads(model.texts["main.tf.json"])["resource"][VPC]["main"] == {"name": "a", "tags": data}
    field = model.forms.field((KEY, "tags"))
    shown = field.parse(field.text).value
    assert changed(model, lambda edit: edit.set_code((KEY, "tags"), shown)) == []


@pytest.mark.parametrize(
    "text",
    [
        NETWORK,
        NETWORK.rstrip(),
        NETWORK.replace("\n", "\r\n"),
        "\ufeff" + NETWORK,
        "",
        "# Only this.\n",
        AS_JSON,
        "{}\n",
        "{}",
    ],
)
def test_adding_and_deleting_gives_the_first_bytes(text):
    name = "main.tf.json" if text.startswith("{") else "main.tf"
    for type_name in (VPC, "huaweicloud_smn_topic"):
        model = edited({name: text}, lambda edit, type_name=type_name: edit.add(type_named(type_name)))
        (key,) = [key for key in model.graph.elements if key.endswith("_1")]
        assert edited(model, lambda edit, key=key: edit.delete([key])).texts[name] == text


def test_a_new_block_follows_the_file_s_indentation_and_goes_beside_its_kind():
    files = {"main.tf": "locals {\r\n\ta = 1\r\n}\r\n", "net.tf": NETWORK.replace("\n  ", "\n\t").replace("\n", "\r\n")}
    text = edited(files, lambda edit: edit.add(type_named(VPC))).texts["net.tf"]
    new = 'resource "huaweicloud_vpc" "vpc_1" {\r\n\tname = "vpc_1"\r\n\tcidr = "192.168.0.0/16"\r\n}\r\n\r\n'
    assert text == files["net.tf"].replace(
        'resource "huaweicloud_vpc_subnet"', new + 'resource "huaweicloud_vpc_subnet"'
    )


def test_comments_go_with_their_entry_but_headings_stay():
    text = f"# Licence\nlocals {{}}\n\n# --- Network ---\n# The VPC\n{HEAD}{{\n"
    text += '  # Why\n  name = "a" # here\n#  old = 1\n  cidr = "b"\n} # end\n'
    assert changed(text, lambda edit: edit.remove((KEY, "name"))) == ["-  # Why", '-  name = "a" # here']
    assert changed(text, lambda edit: edit.remove((KEY, "cidr"))) == ['-  cidr = "b"']
    assert (
        edited(text, lambda edit: edit.delete([KEY])).texts["main.tf"] == "# Licence\nlocals {}\n\n# --- Network ---\n"
    )


def test_an_override_is_edited_where_it_wins():
    files = {"main.tf": NETWORK, "override.tf": HEAD + '{\n  name = "other"\n}\n'}
    assert changed(files, lambda edit: edit.set((KEY, "name"), "x")) == [
        "override.tf",
        '-  name = "other"',
        '+  name = "x"',
    ]
    assert not edited(files, lambda edit: edit.remove((KEY, "name"))).has((KEY, "name"))


def test_a_change_that_would_not_take_effect_is_refused():
    text = 'check "a" {\n  data "huaweicloud_vpc" "seen" {}\n}\n'
    with pytest.raises(Refused, match="safely"):
        edited(text, lambda edit: edit.set(("data.huaweicloud_vpc.seen", "name"), "x"))


@needs_tofu
def test_the_formatter_agrees_with_opentofu():
    text = """\
locals   {
a=-1
  long_name =  f( 1,-2 , x ... )[0] .b # one
\tb = ! true&&1-2<3?[for k,v in[1]:v if k>0]:{a=1} // two
c = <<-EOT
   ${a}
  EOT
dd = "${ a }${b} %{ if c }x%{ endif }"
e = merge({
x = 1
yy = [
1, /* a */ 2
]
}, a[*].b, p::q::r())

  # alone
  f={}
}
"""
    syntax.parse_file("", text)
    assert formatted(text) == subprocess.run(["tofu", "fmt", "-"], input=text, capture_output=True, text=True).stdout


def test_a_file_with_carriage_returns_alone_is_not_taken_for_one_comment():
    with pytest.raises(ReadError, match="carriage return"):
        syntax.parse_file("main.tf", "# Network\r" + NETWORK.replace("\n", "\r"))


def test_commented_out_code_is_not_its_neighbour_s_comment():
    old = 'locals {}\n\n# resource "a_b" "c" {\n#   a = 1\n# }\n'
    text = old + HEAD + '{\n  # cidr = "a"\n  name = "a"\n}\n'
    assert changed(text, lambda edit: edit.remove((KEY, "name"))) == ['-  name = "a"']
    assert edited(text, lambda edit: edit.delete([KEY])).texts["main.tf"] == old


def test_a_block_keeps_its_own_line_ends():
    first = "locals {\r\n}\r\n" + HEAD
    assert (
        edited(first + '{\n  name="a"\n}', set_description("x")).texts["main.tf"]
        == first + '{\n  name="a"\n  description = "x"\n}'
    )


@pytest.mark.parametrize("indent", ["\t", 4, None])
def test_new_json_has_the_layout_of_its_file(indent):
    model = edited(
        {"main.tf.json": json.dumps(json.loads(AS_JSON), indent=indent)}, lambda edit: edit.make_module([KEY], "m")
    )
    text = model.texts["main.tf.json"]
    assert text == json.dumps(json.loads(text), indent=indent)
