"""The values, the region and the owners of a Terraform submission."""

import base64
import json
import subprocess

import pytest

from designer.model.plan import InputError
from designer.model.secrets import MASK
from designer.model.submission import Address, Owner
from tests.submission.designs import REGION, SECRET, VPC, sent_plan, submitted
from tests.terraform.console import needs_tofu

FOLLOWING = 'provider "huaweicloud" { region = var.region }\nvariable "region" { default = "eu-west-101" }\n'
TEXTS = ["${var.a}", "%{ if x }", "$${a} %%{b} $$${c}", 'a "b" \\n', "one\r\ntwo\n", "中文 😀", "$", "", "007", "\x1b"]


def test_values_come_in_terraforms_order_and_only_once():
    files = {
        "main.tf": "".join(f'variable "{name}" {{ default = "default" }}\n' for name in "abcde"),
        "terraform.tfvars": 'a = "stored"\nb = "stored"\nc = "stored"\nd = "stored"\nundeclared = 1',
        "x.auto.tfvars.json": '{"b": "auto", "c": "auto", "d": "auto"}',
    }
    submission = submitted(files, {"d": "input"}, var_files={"f.tfvars": 'c = "file"\nd = "file"\nother = 2'})
    assert submission.values == 'a = "stored"\nb = "auto"\nc = "file"\nd = "input"\n'
    assert list(submission.texts) == ["main.tf"]


def test_values_have_their_types():
    types = {"n": "number", "b": "bool", "s": "string", "l": "set(number)", "o": "map(object({a = any}))"}
    text = "".join(f'variable "{name}" {{ type = {kind} }}\n' for name, kind in types.items())
    inputs = {"n": "1.50", "b": "1", "s": "1.50", "l": '["2", -1]', "o": '{"for" = {a = null}, "a b" = {a = null}}'}
    assert submitted(text, inputs).values.splitlines() == [
        *("n = 1.5", "b = true", 's = "1.50"', "l = [-1, 2]"),
        'o = {"for" = {a = null}, "a b" = {a = null}}',
    ]


@pytest.mark.parametrize("text", TEXTS)
def test_text_stays_text(text):
    submission = submitted('variable "a" {}\noutput "a" { value = var.a }', {"a": text})
    assert sent_plan(submission).outputs == {"a": text}


@needs_tofu
def test_opentofu_reads_the_same_texts(tmp_path):
    names = [f"v{number}" for number in range(len(TEXTS))]
    submission = submitted("".join(f'variable "{name}" {{}}\n' for name in names), dict(zip(names, TEXTS, strict=True)))
    (tmp_path / "main.tf").write_text(submission.body)
    (tmp_path / "terraform.tfvars").write_bytes(submission.values.encode())
    question = f"base64encode(jsonencode([{', '.join(f'var.{name}' for name in names)}]))"
    done = subprocess.run(["tofu", "console"], cwd=tmp_path, input=question, text=True, capture_output=True, check=True)
    assert json.loads(base64.b64decode(json.loads(done.stdout))) == TEXTS


def test_a_missing_value_is_no_obstacle_and_a_wrong_one_raises():
    text = 'variable "a" { type = number }\nvariable "b" { default = null }'
    submission = submitted(text)
    assert (submission.missing, submission.obstacles, submission.values) == (["a"], [], "")
    assert [each.name for each in submission.inputs] == ["a", "b"]
    with pytest.raises(InputError):
        submitted(text, {"a": "x"})


# Region


@pytest.mark.parametrize("text", [FOLLOWING, FOLLOWING.replace("var.", "local.") + "locals { region = var.region }"])
def test_a_variable_without_a_value_gets_the_stacks_region(text):
    submission = submitted(text)
    assert (submission.region, submission.values, submission.inputs) == (REGION, f'region = "{REGION}"\n', [])
    assert len(submission.notes) == 1 and "eu-west-101" in submission.notes[0]
    assert submitted(text, region="eu-west-101").notes == []
    assert (submitted(text, region=None).region, submitted(text, region=None).values) == ("eu-west-101", "")


def test_the_region_is_never_missing():
    assert submitted(FOLLOWING.replace('default = "eu-west-101"', ""), region=None).missing == []


def test_a_region_that_the_user_has_chosen_stays():
    assert submitted(FOLLOWING, {"region": "cn-east-3"}).region == "cn-east-3"
    assert submitted({"main.tf": FOLLOWING, "terraform.tfvars": 'region = "cn-east-3"'}).region == "cn-east-3"
    assert submitted('provider "huaweicloud" { region = "cn-east-3" }').region == "cn-east-3"


def test_the_checks_see_the_stacks_region():
    text = FOLLOWING + 'output "a" { value = {eu-west-101 = 1}[var.region] }'
    assert submitted(text, region="eu-west-101").obstacles == []
    assert [each.path[0] for each in submitted(text).obstacles] == ["output.a"]


@pytest.mark.parametrize(
    "provider", ["", 'provider "huaweicloud" { insecure = true }', 'provider "huaweicloud" { region = null }']
)
def test_a_provider_without_a_region_gets_the_stacks(provider):
    submission = submitted(VPC + provider)
    assert submission.body.count('provider "huaweicloud"') == 1
    assert submission.region == submitted(submission.body, region=None).region == REGION
    assert REGION not in submitted(VPC + provider, region=None).body


def test_a_design_without_the_provider_gets_no_block():
    assert submitted("locals {}\n").body == "locals {}\n"


# Secrets


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('variable "a" { sensitive = true }', "plain"),
        ('variable "a" {}\nprovider "huaweicloud" {\n  secret_key = var.a\n}', "plain"),
        ('variable "a" {}', f"mysql -u root -p'{SECRET}'"),
        ('variable "a" { type = map(string) }', '{user = "me", password = "plain"}'),
    ],
)
def test_a_secret_is_sensitive(text, value):
    submission = submitted(text + '\nvariable "b" {}\nvariable "password" { default = "" }', {"a": value, "b": "open"})
    assert submission.sensitive == ["a"]
    assert len(submission.notes) == ("sensitive" not in text)
    assert submission.mask(f"open me plain {SECRET}").count(MASK) == 1


def test_a_stored_secret_is_a_value_and_no_obstacle():
    submission = submitted({"main.tf": 'variable "db_password" {}', "terraform.tfvars": f'db_password = "{SECRET}"'})
    assert (submission.sensitive, submission.obstacles) == (["db_password"], [])
    assert SECRET not in submission.body + repr(submission) + repr(submission.inputs)


def test_the_mask_knows_other_spellings():
    secret = 'a"b\\c<d>${e}密\nsecond-line'
    mask = submitted('variable "password" {}', {"password": secret}).mask
    once = json.dumps(secret)[1:-1]
    in_go = json.dumps(secret, ensure_ascii=False)[1:-1].replace("<", "\\u003c").replace(">", "\\u003e")
    in_hcl = 'a\\"b\\\\c<d>$${e}密\\nsecond-line'
    encoded = [base64.b64encode(f"{before}{secret};".encode()).decode() for before in ("", "x", "xy")]
    for spelling in secret, once, json.dumps(once)[1:-1], in_go, in_hcl, "second-line", *encoded:
        assert mask(f"got {spelling} here") == f"got {MASK} here"


def test_a_short_secret_is_masked_as_a_word():
    mask = submitted('variable "pin" {\n  sensitive = true\n  type = number\n}', {"pin": "42"}).mask
    assert mask('pin "42" 密码42 of 1425') == f'pin "{MASK}" 密码{MASK} of 1425'


# Owners


def test_each_instance_has_its_owner():
    main = """
        variable "n" {}
        data "huaweicloud_vpc" "old" {}
        module "net" {
          source   = "./net"
          for_each = toset(["a.b"])
        }
        resource "huaweicloud_vpc" "some" { count = var.n }
        resource "huaweicloud_vpc" "none" { count = 0 }
        """
    owners = submitted({"main.tf": main, "net/main.tf": VPC.replace("{", "{\n  count = 2")}).owners
    inner, key = 'module.net["a.b"]', "module.net.huaweicloud_vpc.main"
    assert owners == {
        Address("data.huaweicloud_vpc", "old"): Owner("data.huaweicloud_vpc.old", "data.huaweicloud_vpc.old"),
        Address("huaweicloud_vpc", "some"): Owner("huaweicloud_vpc.some[*]", "huaweicloud_vpc.some"),
        Address("huaweicloud_vpc", "main", "0", inner): Owner(f"{inner}.huaweicloud_vpc.main[0]", key),
        Address("huaweicloud_vpc", "main", "1", inner): Owner(f"{inner}.huaweicloud_vpc.main[1]", key),
    }
