"""resources/losses.yaml agrees with the schemas and with the export's mappings."""

import re

import pytest

from designer.languages.aos.catalog import catalog as aos_catalog
from designer.languages.terraform.schema import catalog
from designer.paths import RESOURCES
from designer.review.changes.holdings import ROLES, entries_of
from designer.topology.roles import roles_of
from tests.topology.test_builder_roles import fields_of, has_path

LANGUAGES = ["aos", "terraform"]


def test_each_type_exists():
    assert entries_of("terraform").keys() - set(catalog().type_names()) == set()
    assert [key for key in entries_of("aos") if aos_catalog().find(f"HuaweiCloud.{key}") is None] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_argument_exists(language):
    missing = [
        (key, path)
        for key, entries in entries_of(language).items()
        for entry in entries
        for _, paths in fields_of(entry.role)
        for path in paths
        if not has_path(language, key, path[:1] if path[0] == "k8sManifest" else path)
    ]
    assert missing == []


def test_each_role_and_field_is_known():
    roles = [entry.role for language in LANGUAGES for entries in entries_of(language).values() for entry in entries]
    assert {role.name for role in roles} == ROLES.keys()
    assert {field for role in roles for field in role.fields} == {"has", "unless", "is_kept"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_database_disk_and_address_of_the_architecture_view_has_an_entry(language):
    kinds = ("database", "cache", "storage", "disk", "address")
    keys = {key for key, role in roles_of(language).items() if role.name in kinds and not key.startswith("data.")}
    without_data = {"huaweicloud_rds_read_replica_instance", "huaweicloud_ddm_instance"}
    assert keys - {key.removesuffix("_v2") for key in entries_of(language)} <= without_data


def test_the_parts_of_a_blueprint_are_those_of_its_export():
    mappings = "".join(path.read_text(encoding="utf-8") for path in (RESOURCES / "terraform").glob("*.yaml"))
    for key, text in re.findall(r"(?ms)^([A-Z][\w.]+):(.*?)(?=^[A-Z]|\Z)", mappings):
        exported = {f"huaweicloud_{name}" for name in re.findall(r"resource: (\w+)", text)}
        parts = {entry.part for entry in entries_of("aos").get(key, ())} - {""}
        assert parts == exported & entries_of("terraform").keys(), key
