"""RFS sends attributes in clear, and a review holds no secret."""

import json
from base64 import b64encode

import pytest

from designer.model.secrets import MASK
from tests.cloud.reviews import all_text, item, terraform, three_tier, without_template

SERVER = """
variable "word" {
  sensitive = true
}
resource "hw_compute_instance" "web" {
  name        = "web"
  description = upper(var.word)
}
"""
PLAIN = 'resource "hw_compute_instance" "web" {\n  name = "web"\n}\n'


def encoded(text):
    return b64encode(text.encode()).decode()


def reviewed(design, attributes, deployed=None, address="compute_instance.web"):
    review = design.with_items([item(address, "UPDATE", attributes)], deployed or design.deployed())
    return review.comparison.changes[0].properties, all_text(review)


@pytest.mark.parametrize("secret", ["Tr0ub4dor&3x", "lowercase", 'qu"ote\\d9X'])
@pytest.mark.parametrize(
    "spelled", [str, "it is {} now".format, json.dumps, lambda text: json.dumps([{"a": text}]), encoded]
)
def test_the_submissions_secrets_and_the_stacks_are_masked_anywhere(secret, spelled):
    with_it, without = terraform(SERVER, {"word": secret}), terraform(PLAIN)
    stack = with_it.deployed()
    for design, deployed in (
        (with_it, without.deployed()),
        (without, stack),
        (without, without_template(stack.stack.values)),
    ):
        properties, _ = reviewed(design, {"hostname": (spelled(secret), "other")}, deployed)
        assert MASK in repr(properties) and secret[-3:] not in repr(properties[0].old)


def test_what_a_template_makes_of_a_secret_is_masked():
    (change,), text = reviewed(terraform(SERVER, {"word": "abcdef"}), {"description": ("UVWXYZ", "ABCDEF")})
    assert change.is_secret and "ABCDEF" not in text and "UVWXYZ" not in text


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("admin_pass", "hidden"),
        ("tags", '{"api_token": "hidden"}'),
        ("tags.db_password", "hidden"),
        ("environment", '[{"name": "DB_PASSWORD", "value": "hidden"}]'),
        ("command", '["mysql", "--password", "hidden"]'),
        ("user_data", "#!/bin/sh\nexport DB_PASSWORD=hidden\n"),
        ("user_data", encoded("#!/bin/sh\nexport DB_PASSWORD=hidden\n")),
    ],
)
@pytest.mark.parametrize("is_changed", [False, True])
def test_secrets_are_found_by_name_and_in_scripts(name, value, is_changed):
    other = value.replace("hidden", "hidden2") if is_changed else ""
    properties, text = reviewed(terraform(PLAIN), {name: (other, value)})
    assert properties and "hidden" not in repr(properties) and value not in text


def test_the_schema_knows_secrets_that_have_no_such_name():
    design = terraform('resource "hw_dc_virtual_interface" "a" {}\n')
    (change,), _ = reviewed(design, {"bgp_md5": ("one", "two")}, address="dc_virtual_interface.a")
    assert (change.old, change.new, change.is_secret) == (MASK, MASK, True)


def test_what_rfs_hides_is_a_secret_that_changes():
    design = three_tier()
    (change,), _ = reviewed(design, {"db.0.password": ("<sensitive>",) * 2}, address="rds_instance.database")
    assert (change.name, change.is_secret) == ("dbRootPassword", True)


def test_plain_values_and_scripts_stay():
    scripts = "#!/bin/sh\necho a\n", "#!/bin/sh\necho b\n"
    attributes = {"name": ("a", "b"), "user_data": tuple(map(encoded, scripts))}
    properties, _ = reviewed(terraform(SERVER, {"word": "Tr0ub4dor&3x"}), attributes)
    assert [(each.old, each.new) for each in properties] == [("a", "b"), scripts]


def test_a_stacks_secret_stays_hidden_in_a_design_that_no_longer_marks_it():
    old = terraform(SERVER, {"word": "Tr0ub4dor&3x"})
    new = terraform(SERVER.replace("sensitive = true", "").replace('"web"\n', "var.word\n"), bare=True)
    review = new.against(old.deployed())
    assert review.comparison.changes and "tr0ub4dor" not in all_text(review).lower()
