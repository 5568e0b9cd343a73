"""Inputs, regions and keys, as people give them to the commands."""

import pytest

from designer.cloud.calls.library import save_version
from designer.cloud.calls.plans import make_plan
from designer.cloud.client.account import Account
from designer.cloud.client.connection import Connection
from designer.cloud.client.credentials import from_environment
from designer.cloud.errors import CloudError
from designer.languages.registry import DEFAULT_LANGUAGE
from designer.model.submission import Submission
from tests.cloud.commands import BLUEPRINT, runner, write  # noqa: F401
from tests.cloud.stand_in.__main__ import NETWORK, SERVERS
from tests.submission.designs import submitted

LISTS = (
    BLUEPRINT.replace("inputs:\n", "inputs:\n  dns: {default: [1.1.1.1]}\n  sizes: {type: dict}\n").replace(
        "      name: front\n", "      name: front\n      dnsList: {get_input: dns}\n"
    )
    + "  sizes:\n    value: {get_input: sizes}\n"
)
KEYS = 'variable "a" {}\nvariable "b" {}\nprovider "huaweicloud" {\n  access_key = var.a\n  secret_key = var.b\n}\n'
NO_KEY_NEEDED = "needs no key in the provider block. Remove access_key, secret_key from it."


@pytest.fixture
def deploy(run):
    return lambda text, *more: run("deploy", write("infra/main.tf", text), "--stack", "shop", *more)


def test_every_command_takes_a_blueprints_list_and_map(run, rfs):
    file, given = write("site.yaml", LISTS), ("--input", 'dns=["8.8.8.8", "9.9.9.9"]', "--input", 'sizes={"大": 2}')
    ran = run("plan", file, *given, "--format", "json")
    assert ran.status == 0 and ran.json["outputs"]["sizes"] == {"大": 2}
    assert ran.json["waves"][1][0]["properties"]["dnsList"] == ["8.8.8.8", "9.9.9.9"]
    ran = run("diff", file, write("new.yaml", LISTS.replace("{get_input: dns}", "[8.8.8.8, 9.9.9.9]")), *given)
    assert "No changes" in ran.out
    values = write("a.tfvars", 'dns = ["8.8.8.8", "9.9.9.9"]\nsizes = { "大" = 2 }')
    for inputs in given, ("--var-file", values):
        assert run("deploy", file, "--stack", "shop", *inputs, "--yes").status == 0
        assert rfs.stacks["shop"].vars_body == 'dns = ["8.8.8.8", "9.9.9.9"]\nsizes = {"大" = 2}\n'
    for command in ("plan",), ("deploy", "--stack", "shop"):
        for wrong in "dns=[8.8.8.8", 'sizes={"a": NaN}', r'dns=["\ud800"]':
            ran = run(*command, file, "--input", wrong)
            assert ran.status == 2 and 'Write a list as ["a", "b"]' in ran.err


def test_a_missing_input_comes_with_its_description(deploy):
    ran = deploy(NETWORK + 'variable "a" {}\nvariable "b" {\n  description = "The\\nsize"\n}\n')
    assert ran.status == 2 and ran.err.splitlines()[1:] == ["  b: The size"]


def test_a_form_shows_a_list_as_it_is_typed():
    assert DEFAULT_LANGUAGE.read({"site.yaml": LISTS}).forms.inputs()[0].default == '["1.1.1.1"]'


def test_a_tf_var_variable_gets_a_warning(deploy, monkeypatch):
    monkeypatch.setenv("TF_VAR_servers", "3")
    monkeypatch.setenv("TF_VAR_other", "3")
    assert "These are set, but not read: TF_VAR_servers. Use" in deploy(NETWORK + SERVERS).err
    for given in ("--input", "servers=3"), ("--var-file", write("a.tfvars", "servers = 3")):
        assert "TF_VAR" not in deploy(NETWORK + SERVERS, *given).err


def test_another_region_than_the_providers(deploy, rfs):
    text = NETWORK + 'provider "huaweicloud" {\n  region = "cn-north-4"\n}\n'
    ran = deploy(text + 'variable "missing" {}\n', "--region", "cn-east-3")
    assert (ran.status, rfs.requests) == (2, [])
    assert "Leave out --region to deploy in cn-north-4, or set the provider to cn-east-3." in ran.err
    assert "The region is the design's, cn-north-4, and not HW_REGION_NAME's" in deploy(text).err
    assert "HW_REGION_NAME" not in deploy(NETWORK).err


def test_a_key_for_the_provider_is_sensitive_and_not_needed(deploy, rfs):
    given = "--input", f"a={rfs.access_key}", "--input", f"b={rfs.secret_key}"
    literal = KEYS.replace("var.a", f'"{rfs.access_key}"')
    for ran, status in (deploy(NETWORK + KEYS), 2), (deploy(NETWORK + KEYS, *given), 1), (deploy(NETWORK + literal), 1):
        assert (ran.status, rfs.requests) == (status, []) and NO_KEY_NEEDED in ran.err
    assert deploy(NETWORK + KEYS, *given, "--allow-sensitive").status == 0


def test_the_signed_in_key_is_refused_anywhere_else(deploy, rfs):
    note = NETWORK + 'variable "note" {}\n'
    for part in rfs.access_key, rfs.secret_key, rfs.token:
        for ran in deploy(note, "--input", f"note={part}", "--allow-sensitive"), deploy(f"{NETWORK}# {part}\n"):
            assert ran.status == 1 and "the key that you are signed in with" in ran.err
    connection = Connection(Account(from_environment()), rfs.region)
    for send in make_plan, save_version:
        with pytest.raises(CloudError, match="signed in with"):
            send(connection, "shop", submitted({"main.tf": f"{NETWORK}# {rfs.secret_key}\n"}, region=rfs.region))
    assert rfs.requests == []


def test_the_signature_of_a_zips_address_is_masked():
    address = "https://bucket.example/a.zip?Signature=abc"
    assert (
        Submission().masked(f"Cannot read {address}.", f"{address} ")
        == "Cannot read https://bucket.example/a.zip?******."
    )
    assert Submission().masked("Why?", "") == "Why?"
