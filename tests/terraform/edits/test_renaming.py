"""Renaming, and the `moved` blocks that it writes."""

import json

import pytest

from designer.cli import main
from designer.text import Refused
from tests.terraform.edits.support import NETWORK, VPC, changed, commit_of, edited, errors_of, type_named
from tests.terraform.samples import model_of, write_files


def rename(key, name):
    return lambda edit: edit.rename((key,), name)


def moves(model):
    blocks = [item.declaration.block for item in model.revision.configuration.items.values()]
    ends = [[each.attributes[end].code.text for end in ("from", "to")] for each in blocks if each.type == "moved"]
    return [" > ".join(pair).replace(f"{VPC}.", "") for pair in ends]


def test_every_reference_follows_and_nothing_else():
    uses = """\
locals {
  a = "${huaweicloud_vpc.NAME.id} huaweicloud_vpc.main" # huaweicloud_vpc.main
  b = [for huaweicloud_vpc in [{ main = 1 }] : huaweicloud_vpc.main]
  c = <<-EOT
    %{if resource.huaweicloud_vpc.NAME.id != ""}main%{endif}
  EOT
  d = data.huaweicloud_vpc.main.id
  e = (huaweicloud_vpc. /* main */
  NAME.id)
}
data "huaweicloud_vpc" "main" {
  depends_on = ["huaweicloud_vpc.NAME"]
}
import {
  to = huaweicloud_vpc.NAME
  id = "1"
}
"""
    as_json = '{"output": {"o": {"value": "\\"${huaweicloud_vpc.NAME.id}\\n", "depends_on": ["huaweicloud_vpc.NAME"]}}}'
    files = {
        "main.tf": "resource huaweicloud_vpc NAME {}\n",
        "override.tf": 'resource "huaweicloud_vpc" "NAME" {\n}\nlocals {\n  d = huaweicloud_vpc.NAME.cidr\n}\n',
        "uses.tf": uses,
        "out.tf.json": as_json,
    }
    model = edited(
        {name: text.replace("NAME", "main") for name, text in files.items()}, rename(f"{VPC}.main", "核心"), saved={}
    )
    assert model.texts == {name: text.replace("NAME", "核心") for name, text in files.items()}


def test_a_variable_follows_into_every_tfvars_file():
    files = {
        "main.tf": 'variable "a" {\n  validation {\n    condition     = var.a != ""\n    error_message = "a"\n  }\n}\n',
        "terraform.tfvars": 'a = "1" # one\nb = 2\n',
        "envs/prod.tfvars.json": '{"b": {"a": 1}, "a": "2"}',
        "other/terraform.tfvars": 'a = "3"\n',
        "other/main.tf": "",
    }
    commit = commit_of(files, rename("var.a", "long"))
    assert commit.joined == {"envs/prod.tfvars.json": files["envs/prod.tfvars.json"]}
    assert commit.model.texts == {
        "main.tf": files["main.tf"].replace('e "a"', 'e "long"').replace("var.a", "var.long"),
        "terraform.tfvars": 'long = "1" # one\nb    = 2\n',
        "envs/prod.tfvars.json": '{"b": {"a": 1}, "long": "2"}',
    }
    with pytest.raises(Refused, match=r"bad\.tfvars may set"):
        edited(files | {"bad.tfvars": "a = ("}, rename("var.a", "long"))


CHILD = 'variable "in" {}\n\noutput "out" {\n  value = var.in\n}\n'


def with_module(repetition, use):
    call = f'module "m" {{\n  source = "./m"\n  in     = 1\n\n  # Repeated?\n{repetition}\n}}\n'
    return {"main.tf": f'{call}locals {{\n  m = module.m\n}}\noutput "o" {{\n  value = {use}\n}}\n', "m/main.tf": CHILD}


def test_a_module_s_variable_follows_into_its_calls():
    assert changed(with_module("", "1"), rename("module.m.var.in", "m.size"))[:2] == ["-  in     = 1", "+  size   = 1"]


@pytest.mark.parametrize(
    ("repetition", "use"),
    [
        ("", 'concat([module.m.NAME, module.m["NAME"], local.m.NAME], [{ out = 1 }.out])'),
        ("  count = 2", "[module.m[0].NAME, module.m[*].NAME, module.m.*.NAME, one(module.m).NAME, length(module.m)]"),
        ("  for_each = { out = 1 }", '[module.m["out"].NAME, module.m.out.NAME, values(module.m)[*].NAME]'),
        ("  for_each = { a = 1 }", '[{ for key, m in local.m : key => m.NAME }, lookup(module.m["a"], "NAME")]'),
    ],
)
def test_an_output_follows_into_its_callers(repetition, use):
    model = edited(with_module(repetition, use.replace("NAME", "out")), rename("module.m.output.out", "id"))
    assert model.texts["main.tf"] == with_module(repetition, use.replace("NAME", "id"))["main.tf"]


def test_an_output_whose_uses_cannot_be_told_is_not_renamed():
    with pytest.raises(Refused, match=r"output\.o uses the whole module"):
        edited(with_module("", "jsonencode(module.m)"), rename("module.m.output.out", "id"))


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("b", ["main > b"]),
        ("b c", ["main > c"]),
        ("b main", []),
        ("b SAVE c", ["main > b", "b > c"]),
        ("b SAVE c d", ["main > b", "b > d"]),
        ("b SAVE main", ["b > main"]),
        ("b SAVE c main", ["b > main"]),
        ("b SAVE c b", ["main > b"]),
        ("b SAVE c SAVE b", ["main > c", "c > b"]),
    ],
)
def test_the_chain_of_moves_stays_right(steps, expected):
    model, name = model_of(NETWORK), "main"
    saved = model.texts
    for step in steps.split():
        if step == "SAVE":
            saved = model.texts
        else:
            model, name = edited(model, rename(f"{VPC}.{name}", step), saved=saved), step
    assert sorted(moves(model)) == sorted(expected) and errors_of(model) == errors_of(model_of(NETWORK))


def test_what_was_added_since_the_last_save_gets_no_move():
    model = edited(NETWORK, lambda edit: edit.add(type_named(VPC)))
    assert moves(edited(model, rename(f"{VPC}.vpc_1", "b"), saved={"main.tf": NETWORK})) == []


def test_a_rename_that_was_saved_and_then_undone_still_counts_as_saved():
    saved = edited(NETWORK, rename(f"{VPC}.main", "b")).texts
    assert moves(edited(NETWORK, rename(f"{VPC}.main", "c"), saved=saved)) == ["main > c"]


def test_a_module_moves_with_all_that_it_holds():
    files = {"main.tf": 'module "a" {\n  source = "./m"\n}\n', "m/main.tf": NETWORK}
    commit = commit_of(files, rename("module.a", "b"))
    assert moves(commit.model) == ["module.a > module.b"]
    assert commit.renamed[f"module.a.{VPC}.main"] == f"module.b.{VPC}.main"


def test_moves_in_json_are_an_array():
    text = json.dumps({"resource": {VPC: {"a": {}, "b": {}}}}, indent=2)
    model = edited(edited({"main.tf.json": text}, rename(f"{VPC}.a", "c")), rename(f"{VPC}.b", "d"))
    assert json.loads(model.texts["main.tf.json"]) == {
        "resource": {VPC: {"c": {}, "d": {}}},
        "moved": [{"from": f"{VPC}.a", "to": f"{VPC}.c"}, {"from": f"{VPC}.b", "to": f"{VPC}.d"}],
    }


@pytest.mark.parametrize(
    ("key", "name", "reason"),
    [
        (f"{VPC}.main", "1st", "starts with a letter"),
        (f"{VPC}.main", 'a" "b', "starts with a letter"),
        (f"{VPC}.main", "", "starts with a letter"),
        (f"{VPC}.main", "other", "already exists"),
        (f"{VPC}.main", "former", "A moved block says"),
        (f"{VPC}.main", "one_of", "A moved block says"),
        (f"{VPC}.main", "forgotten", "A removed block says"),
        (f"module.m.{VPC}.main", "inner", "A moved block says"),
        (f"{VPC}.main", "deleted", "may still be deployed"),
        ("var.a", "count", "reserves"),
    ],
)
def test_a_name_that_would_do_harm_is_refused(key, name, reason):
    text = (
        NETWORK
        + f'variable "a" {{}}\nresource "{VPC}" "other" {{}}\nmoved {{\n  from = {VPC}.former\n  to = {VPC}.other\n}}\n'
    )
    text += f"moved {{\n  from = {VPC}.one_of[0]\n  to = {VPC}.main\n}}\nremoved {{\n  from = {VPC}.forgotten\n}}\n"
    text += (
        f'module "m" {{ source = "./m" }}\nmoved {{\n  from = module.m.{VPC}.inner\n  to = module.m.{VPC}.main\n}}\n'
    )
    with pytest.raises(Refused, match=reason):
        edited(
            {"main.tf": text, "m/main.tf": NETWORK},
            rename(key, name),
            saved={"main.tf": text + f'resource "{VPC}" "deleted" {{}}\n'},
        )


def test_the_command_renames_in_all_files_and_can_be_run_again_after_a_kill(tmp_path):
    files = {"main.tf": NETWORK, "out.tf": 'output "id" {\n  value = huaweicloud_vpc.main.id\n}\n'}
    expected = edited(files, rename(f"{VPC}.main", "core")).texts
    for before in files, files | {"out.tf": expected["out.tf"]}:
        write_files(tmp_path, before)
        assert main(["rename", str(tmp_path), f"{VPC}.main", "core"]) == 0
        assert {path.name: path.read_text() for path in tmp_path.iterdir()} == expected
    assert main(["rename", str(tmp_path), "var.none", "other"]) == 1


def test_a_file_that_is_not_read_gets_a_notice():
    assert "extra.tofu" in commit_of({"main.tf": NETWORK, "extra.tofu": ""}, rename(f"{VPC}.main", "b")).notice
