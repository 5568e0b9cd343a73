"""A root module goes as one text that means the same, or says why it cannot."""

import json

import pytest

from designer.model.submission import MAX_INLINE_BYTES, Owner, file_name_of
from tests.submission.designs import REGION, VPC, planned, sent_plan, submitted
from tests.terraform.compare import oracle
from tests.terraform.samples import model_of, write_files

SETTINGS = {"terraform": {"required_providers": {"huaweicloud": {"source": "huaweicloud/huaweicloud"}}}}
PROVIDER = {"provider": {"huaweicloud": {"region": REGION}}}
NETWORK = {
    "//": "The network",
    "variable": {"names": {"type": "list(string)", "default": ["${a}", "b"]}},
    "locals": {"text": 'say "$${x}"\n%{ for each in var.names }${each},%{ endfor }', "big": 12345678901234567890123},
    "resource": {"huaweicloud_vpc": {"json": {"name": "json", "cidr": "10.1.0.0/16", "description": "${local.text}"}}},
}
SERVER = {
    "resource": {
        "huaweicloud_compute_instance": {
            "web": {
                **{"name": "web", "image_id": "i", "flavor_id": "s6.large.2", "tags": {"n": "${local.big}"}},
                **{"network": [{"uuid": "a"}], "depends_on": ["huaweicloud_vpc.json"]},
                "dynamic": {
                    "data_disks": {"for_each": [10], "content": {"type": "SSD", "size": "${data_disks.value}"}}
                },
                "lifecycle": {"ignore_changes": ["tags"]},
            }
        }
    }
}
ROOTS = {
    "no last line break": {"a.tf": 'locals { a = "x" } # note', "b.tf": VPC.replace('= "main"', "= local.a").strip()},
    "BOM and CRLF": {
        "a.tf": "\ufefflocals {\r\n  a = <<EOT\r\none\r\n# two\r\nEOT\r\n}\r\n"
        'terraform {\r\n  required_version = ">= 1"\r\n}',
        "b.tf": "\ufeff" + VPC.replace("  cidr", "  description = local.a\n  cidr") + "terraform {}\n",
        "empty.tf": "",
    },
    "one JSON file": {"main.tf.json": "\ufeff" + json.dumps(SETTINGS | NETWORK)},
    "JSON files": {
        "a.tf.json": json.dumps(SETTINGS | NETWORK, indent=2),
        "b.tf.json": json.dumps([SERVER, {"locals": [{"c": 1}, {"d": 2}]}, {"locals": None}, PROVIDER]),
    },
    "mixed": {"a.tf.json": json.dumps(SETTINGS | NETWORK), "b.tf.json": json.dumps(SERVER), "main.tf": VPC},
    "overrides": {
        "main.tf": VPC + 'locals { a = "old" }\nvariable "v" { default = "old" }\nprovider "huaweicloud" {}\n',
        "a_override.tf": 'resource "huaweicloud_vpc" "main" {\n  name = "first"\n'
        "  description = <<EOT\n${local.a}\nEOT\n}\n"
        "locals {\n  a = <<EOT\nnew\nEOT\n}\n"
        'resource "huaweicloud_compute_instance" "web" {\n  network { uuid = "b" }\n}',
        "b.tf.json": json.dumps(NETWORK),
        "c.tf.json": json.dumps(SERVER),
        "override.tf.json": json.dumps(
            {"resource": {"huaweicloud_vpc": {"main": {"name": "${var.v}"}}}, "variable": {"v": {"default": "new"}}}
        ),
    },
}
each_root = pytest.mark.parametrize("files", ROOTS.values(), ids=ROOTS)


@each_root
def test_the_text_has_the_plan_of_the_files(files):
    submission = submitted(files)
    assert (submission.why_zip, submission.obstacles) == ("", [])
    assert planned(sent_plan(submission)) == planned(model_of(files).plan({}, None)[0])
    assert "\ufeff" not in submission.body
    assert "huawei.com/provider/huaweicloud" in submission.body and REGION in submission.body


@each_root
@pytest.mark.skipif(not oracle.is_available(), reason="needs OpenTofu and plan-offline")
def test_opentofu_plans_the_same(files, tmp_path):
    submission = submitted(files)
    answers = []
    for name, texts in ("files", submission.texts), ("text", {file_name_of(submission.body): submission.body}):
        answer = oracle.Oracle().plan(write_files(tmp_path / name, texts), {})
        assert answer.status == 0, answer.errors
        answers.append(json.loads(answer.output))
    assert answers[0] == answers[1] != {}


def test_json_files_stay_json_without_repeated_keys():
    keys = [key for key, _ in json.loads(submitted(ROOTS["JSON files"]).body, object_pairs_hook=list)]
    assert sorted(keys) == ["locals", "provider", "resource", "terraform", "variable"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("override.tf", 'resource "huaweicloud_vpc" "main" {\n  lifecycle { ignore_changes = [] }\n}'),
        ("override.tf", 'terraform { required_version = ">= 1" }'),
        ("override.tf", 'variable "v" { type = string }'),
        ("b.tf.json", '{"resource": {"other_thing": {"a": {"block_or_map": {"b": 1}}}}}'),
        ("b.tf.json", '{"locals": {"a": "x \\n ${~ 1}"}}'),
    ],
)
def test_what_might_change_its_meaning_needs_a_zip(name, text):
    submission = submitted({"main.tf": VPC + 'variable "v" { default = 1 }', name: text})
    assert submission.body == "" and name in submission.why_zip and name in submission.texts


def test_local_modules_need_a_zip():
    submission = submitted({"main.tf": 'module "net" { source = "./net" }', "net/main.tf": VPC})
    assert (submission.body, submission.obstacles) == ("", [])
    assert "local modules" in submission.why_zip and "net/main.tf" in submission.texts


def test_the_limit_counts_bytes():
    room = MAX_INLINE_BYTES - len('locals { a = "" }')
    text = "网" * (room // 3) + "x" * (room % 3)
    assert len(submitted(f'locals {{ a = "{text}" }}').body.encode()) == MAX_INLINE_BYTES
    larger = submitted(f'locals {{ a = "{text}x" }}')
    assert larger.body == "" and "51,201 bytes" in larger.why_zip


def test_what_is_too_large_for_a_zip_is_an_obstacle():
    (obstacle,) = submitted({f"f{number}.tf": "" for number in range(101)}).obstacles
    assert "at most 100 files" in obstacle.reason


def test_a_file_is_written_into_the_text():
    submission = submitted({"main.tf": 'output "a" { value = file("a.txt") }', "a.txt": "${x}\n"})
    assert sent_plan(submission).outputs == {"a": "${x}\n"} and submission.obstacles == []


@pytest.mark.parametrize("root", ["BOM and CRLF", "JSON files", "mixed", "overrides"])
def test_a_line_leads_to_its_element(root):
    submission = submitted(ROOTS[root])
    lines = submission.body.split("\n")
    key = "huaweicloud_vpc.json" if root == "JSON files" else "huaweicloud_vpc.main"
    line = next(number for number, text in enumerate(lines, 1) if ("10.1" if "json" in key else "10.0") in text)
    assert submission.owner_at_line(line) == Owner(key, key)
    assert [submission.owner_at_line(number) for number in (-1, 0, 1, len(lines), len(lines) + 1)] == [None] * 5
