"""Copy, paste, and making a module."""

import json

import pytest

from designer.languages.terraform.model import read_clip
from designer.layout import Box
from designer.text import Refused
from tests.terraform.edits.support import NETWORK, SERVER, SUBNET, VPC, commit_of, diff, edited, errors_of
from tests.terraform.edits.test_renaming import moves, rename
from tests.terraform.samples import model_of

MAIN, WEB = f"{VPC}.main", f"{SUBNET}.web"
SITE = NETWORK.replace('name       = "web"', "name       = local.name").replace(
    'resource "huaweicloud_vpc_sub', '# Public\nresource "huaweicloud_vpc_sub'
)
SITE += """
variable "stage" {
  type    = string
  default = "test"
}

locals {
  name   = "${var.stage}-web"
  unused = 1
}

output "subnet" {
  value = huaweicloud_vpc_subnet.web.id
}
"""


def paste(text):
    return lambda edit: edit.paste(read_clip(text))


def values_of(model):
    return [
        (each.type.key, model.defaults.display.arguments(each.arguments, each.type.schema).get("name"))
        for each in model.defaults.instances.values()
    ]


def test_a_duplicate_has_its_own_names_and_range_and_keeps_its_comment():
    model = model_of(SITE)
    commit = commit_of(model, paste(model.copy([WEB], {})))
    assert commit.added == [f"{SUBNET}.web_2", f"{SERVER}.web_2"]
    assert (
        commit.model.graph.parent(f"{SERVER}.web_2") == f"{SUBNET}.web_2"
        and commit.model.graph.parent(f"{SUBNET}.web_2") == MAIN
    )
    assert {"+# Public", '+  cidr       = "10.0.2.0/24"', '+  name = "web_2"'} <= set(diff(commit.model))
    assert not any(line.startswith("-") or "stage" in line for line in diff(commit.model))


def test_a_clip_brings_what_it_needs_to_json_and_back():
    model = model_of(SITE)
    text = model.copy([MAIN], {MAIN: Box(8, 16, 300, 200)})
    assert read_clip(text).stored_boxes() == {MAIN: Box(8, 16, 300, 200)}
    as_json = edited({"main.tf.json": "{}"}, paste(text))
    data = json.loads(as_json.texts["main.tf.json"])
    assert data["locals"] == {"name": "${var.stage}-web"} and data["variable"]["stage"] == {
        "type": "string",
        "default": "test",
    }
    native = edited("", paste(as_json.copy([MAIN], {})))
    assert values_of(native) == values_of(as_json) == values_of(model) and "# Public" in native.texts["main.tf"]


@pytest.mark.parametrize("text", ["", "hello", 'variable "a" {}', "node_templates:\n  a: {}"])
def test_other_text_is_no_clip(text):
    with pytest.raises(Refused, match="no Terraform resources"):
        read_clip(text)


def test_pasting_what_was_cut_restores_its_links():
    group = "huaweicloud_networking_secgroup.g"
    text = NETWORK.replace('name = "web"\n\n', f'security_group_ids = ["a", {group}.id]\n\n')
    before = model_of(
        text + f'\nresource "huaweicloud_networking_secgroup" "g" {{}}\n\noutput "g" {{\n  value = {group}.id\n}}\n'
    )
    clip, after = before.copy([group], {}), edited(before, lambda edit: edit.delete([group]))
    assert group not in after.texts["main.tf"]
    pasted = edited(after, lambda edit: (paste(clip)(edit), edit.restore_links(before, after)))
    assert sorted(pasted.texts["main.tf"].splitlines()) == sorted(before.texts["main.tf"].splitlines())


def test_a_module_gets_variables_outputs_and_moves():
    settings = 'terraform {\n  required_providers {\n    huaweicloud = { source = "huaweicloud/huaweicloud" }\n  }\n}\n'
    before = model_of({"main.tf": SITE, "versions.tf": settings})
    commit = commit_of(before, lambda edit: edit.make_module([WEB], "site"))
    model, texts = commit.model, commit.model.texts
    assert commit.joined == {f"modules/site/{stem}.tf": None for stem in ("main", "variables", "outputs", "versions")}
    assert (
        'module "site" {\n  source = "./modules/site"\n\n  name    = local.name\n  main_id = huaweicloud_vpc.main.id\n}'
        in texts["main.tf"]
    )
    assert "value = module.site.web_id" in texts["main.tf"] and texts["modules/site/main.tf"].startswith("# Public\n")
    assert moves(model) == [f"{key} > module.site.{key}" for key in (WEB, f"{SERVER}.web")]
    assert values_of(model) == values_of(before) and errors_of(model) == errors_of(before)
    assert commit.renamed[WEB] == f"module.site.{WEB}"
    model = edited(model, rename(f"module.site.{WEB}", "public"), saved=before.texts)
    model = edited(model, rename("module.site", "shop"), saved=before.texts)
    assert moves(model) == [f"{WEB} > module.shop.{SUBNET}.public", f"{SERVER}.web > module.shop.{SERVER}.web"]


def test_a_module_keeps_paths_and_provider_aliases():
    text = 'provider "huaweicloud" {\n  alias = "b"\n}\n\nmodule "m" {\n  source = "./m"\n}\n\n'
    text += 'resource "huaweicloud_vpc" "main" {\n  provider = huaweicloud.b\n'
    text += '  name     = file("${path.module}/name")\n  cidr     = "10.0.0.0/8"\n}\n'
    model = edited(
        {"main.tf": text, "name": "a", "m/main.tf": ""}, lambda edit: edit.make_module([MAIN, "module.m"], "net")
    )
    assert values_of(model) == [(VPC, "a")] and errors_of(model) == []
    assert (
        'source = "../../m"' in model.texts["modules/net/main.tf"]
        and "huaweicloud.b = huaweicloud.b" in model.texts["main.tf"]
    )


def test_a_module_never_takes_a_folder_that_has_files():
    with pytest.raises(Refused, match="modules/net already exists"):
        edited({"main.tf": SITE, "modules/net/README": "a"}, lambda edit: edit.make_module([MAIN], "net"))


def test_a_pasted_element_keeps_the_values_of_its_own_locals():
    clip = SITE.replace("${var.stage}-web", "other").replace('"test"', '"prod"') + 'provider "huaweicloud" {}\n'
    commit = commit_of(SITE, paste(clip))
    assert commit.model.defaults.instances[f"{WEB}_2"].arguments["name"] == "other"
    assert commit.model.defaults.instances[WEB].arguments["name"] == "test-web"
    assert commit.notice == "Not pasted: var.stage, provider.huaweicloud."


def test_a_provisioner_that_runs_on_destroy_cannot_get_a_variable():
    text = (
        'resource "a_b" "c" {\n  provisioner "local-exec" {\n    when    = destroy\n    command = path.module\n  }\n}\n'
    )
    with pytest.raises(Refused, match="runs on destroy"):
        edited(text, lambda edit: edit.make_module(["a_b.c"], "m"))
