"""The checks with a schema that the user has exported."""

import json

import pytest

from designer.languages.terraform.schema import catalog, loader
from tests.terraform.checks.case_files import case_of, found_in
from tests.terraform.samples import model_of

RULE = ["object", {"port": "number", "note": "string"}]
ATTRIBUTES = {
    "rule": {"type": ["set", RULE], "required": True},
    "seen": {"type": ["list", RULE], "computed": True},
    "typed": {
        "nested_type": {"nesting_mode": "list", "attributes": {"a": {"type": "string", "optional": True}}},
        "optional": True,
    },
}
SCHEMA = {
    "provider_schemas": {"a/b/other": {"resource_schemas": {"other_wall": {"block": {"attributes": ATTRIBUTES}}}}}
}
WALL = 'resource "other_wall" "a" { '
CASES = {
    "attribute": WALL + "rule = [{port = 1, note = null}] }",
    "blocks": WALL + 'rule { port = 1 }; rule { note = "a" } }\noutput "o" { value = other_wall.a.rule[*].note }',
    "dynamic": WALL + 'dynamic "rule" { for_each = [1]; content { port = rule.value } } }',
    "unknown argument": WALL + "rule { «unknown-property»prot = 1 } }",
    "wrong type": WALL + 'rule { «wrong-type»port = "a" } }',
    "missing": "«missing-property»" + WALL + "}",
    "read-only": WALL + "rule = []; «unknown-property»seen {} }",
    "described attributes": WALL + "rule = []; «wrong-shape»typed {} }",
    "unknown type": '«unknown-type»resource "other_door" "a" {}',
}


@pytest.fixture(autouse=True)
def user_schema(tmp_path, monkeypatch):
    (tmp_path / "providers").mkdir()
    (tmp_path / "providers" / "other.json").write_text(json.dumps(SCHEMA))
    monkeypatch.setattr(loader, "config_folder", lambda: tmp_path)
    catalog.cache_clear()
    yield
    catalog.cache_clear()


@pytest.mark.parametrize("name", CASES)
def test_findings(name):
    case = case_of(name, CASES[name])
    assert [place for place, _ in found_in(case.files)] == case.expected


def test_an_attribute_that_is_written_as_blocks_is_planned():
    plan, _ = model_of(case_of("", WALL + "rule { port = 1 } }").files).plan({}, None)
    assert plan.waves[0][0]["properties"] == {"rule": [{"port": 1}]}
