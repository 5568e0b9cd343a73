"""The user's provider schemas."""

import json

import pytest
from hypothesis import given, strategies

from designer.languages.terraform.schema import Catalog, catalog, exported
from designer.languages.terraform.values import (
    ANY,
    BOOL,
    NULL,
    NUMBER,
    STRING,
    Type,
    list_of,
    map_of,
    object_of,
    set_of,
)
from designer.model.errors import CatalogError

TEXT = {"type": "string", "optional": True}
INNER = {"attributes": {"key": {"type": "string", "required": True, "sensitive": True}, "note": TEXT}}
ITEM = object_of({"key": STRING, "note": STRING})


def export(name="acme_box", provider="acme", **block):
    entry = {
        "provider": {"version": 0, "block": {"attributes": {"region": TEXT}}},
        "resource_schemas": {name: {"version": 0, "block": block}},
        "data_source_schemas": {name: {"version": 0, "block": {"attributes": {"filter": TEXT}, "deprecated": True}}},
    }
    return {"format_version": "1.0", "provider_schemas": {f"registry.example/vendor/{provider}": entry}}


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "mine.json").write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return Catalog(tmp_path)

    return load


def test_another_provider(load):
    loaded = load(export(attributes={"vpc_id": {"type": "string", "required": True}}))
    box = loaded.resource_type("acme_box")
    assert (box.title, box.schema.required, box.deprecated, box.links) == ("Box", ("vpc_id",), False, {})
    assert loaded.resource_type("data.acme_box").deprecated and loaded.resource_type("acme_bag").schema is None
    assert loaded.has_provider("acme") and list(loaded.provider_schema("acme").arguments) == ["region"]
    assert {"acme_box", "data.acme_box", "huaweicloud_vpc"} < set(loaded.type_names()) and loaded.is_builtin


def test_a_provider_whose_types_have_another_prefix(load):
    assert load(export(provider="acme-beta", attributes={"a": TEXT})).resource_type("acme_box").schema.find("a")


def test_the_application_reads_its_configuration_folder(own_folders):
    folder = own_folders / "providers"
    folder.mkdir()
    (folder / "ACME.JSON").write_text(json.dumps(export()))
    (folder / "notes.txt").write_text("not a schema")
    (folder / "._ACME.JSON").write_bytes(b"\0\5\26\7")
    assert catalog.__wrapped__().has_provider("acme")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_what_powershell_writes(load, encoding):
    assert load((json.dumps(export()) + "\r\n").encode(encoding)).has_provider("acme")


@pytest.mark.parametrize(
    "notation, expected",
    [
        ("dynamic", ANY),
        (["map", ["set", "number"]], map_of(set_of(NUMBER))),
        (["tuple", ["bool", ["list", "string"]]], Type("tuple", (BOOL, list_of(STRING)))),
        (["object", {"key": "string", "note": "string"}], ITEM),
        (["object", {"key": "string", "note": "string"}, ["note"]], ITEM._replace(optional={"note": NULL})),
    ],
)
def test_types(load, notation, expected):
    assert (
        load(export(attributes={"a": {"type": notation}})).resource_type("acme_box").schema.find("a").type == expected
    )


@pytest.mark.parametrize(
    "mode, expected",
    [("single", ITEM), ("group", ITEM), ("list", list_of(ITEM)), ("set", set_of(ITEM)), ("map", map_of(ITEM))],
)
def test_nesting(load, mode, expected):
    box = load(
        export(
            block_types={"block": {"nesting_mode": mode, "block": INNER, "min_items": 1, "max_items": 2}},
            attributes={"value": {"nested_type": {"nesting_mode": mode, **INNER}, "optional": True}},
        )
    ).resource_type("acme_box")
    block, value = box.schema.find("block"), box.schema.find("value")
    assert block.block and (block.type, block.is_required, block.min_items, block.max_items) == (expected, True, 1, 2)
    assert not value.block and value.type.without_optional() == expected
    assert (value.type.items or [value.type])[0].optional == {"note": NULL}
    assert box.secret_arguments == {"block.key", "value.key"}


def test_records_are_built_on_first_use(load, monkeypatch):
    built, parse = [], exported.parse_definition
    monkeypatch.setattr(exported, "parse_definition", lambda text: built.append(text) or parse(text))
    box = load(export()).resource_type("acme_box")
    assert built == [] and box.schema and len(built) == 1


def test_a_newer_version_keeps_the_curation_of_what_remains(load):
    attributes = {"name": TEXT, "novel": TEXT, "vpc_id": {"type": "string", "required": True}}
    loaded = load(export("huaweicloud_vpc_subnet", "huaweicloud", attributes=attributes))
    subnet = loaded.resource_type("huaweicloud_vpc_subnet")
    assert list(subnet.schema.arguments) == ["name", "novel", "vpc_id"] and subnet.schema.required == ("vpc_id",)
    assert (subnet.shape, subnet.containers, set(subnet.help)) == ("container", ["vpc_id"], {"name", "vpc_id"})
    assert loaded.resource_type("huaweicloud_vpc").schema is None and not loaded.is_builtin


def test_a_newer_version_keeps_the_validators_of_what_remains(load):
    name = "huaweicloud_compute_instance"
    attributes = {"charging_mode": TEXT, "period_unit": TEXT, "period": TEXT, "admin_pass": TEXT, "eip_id": TEXT}
    blocks = {"bandwidth": {"nesting_mode": "list", "block": {"attributes": {"share_type": TEXT}}}}
    schema = load(export(name, "huaweicloud", attributes=attributes, block_types=blocks)).resource_type(name).schema
    assert "prePaid" in schema.find("charging_mode").valid_values and schema.find("admin_pass").is_sensitive
    assert "PER" in schema.find("bandwidth.share_type").valid_values and schema.find("bandwidth").max_items is None
    assert schema.find("eip_id").conflicts_with == ["bandwidth"]
    assert schema.find("period").maximum is None  # it was a number


def test_a_new_type_of_a_newer_version_gets_links(load):
    name = "huaweicloud_rds_novelty"
    novelty = load(export(name, "huaweicloud", attributes={"subnet_id": TEXT})).resource_type(name)
    assert (novelty.title, novelty.containers) == ("RDS novelty", ["subnet_id"])


def nested(depth):
    return {"block_types": {"b": {"nesting_mode": "list", "block": nested(depth - 1)}}} if depth else {}


@pytest.mark.parametrize(
    "content, cause",
    [
        (b"", "mine.json:1:1: The text is not valid JSON"),
        (b'{\n  "provider_schemas": {"a', "mine.json:2:24: The text is not valid JSON"),
        (b'{"a": "\xff"}', "not valid JSON"),
        pytest.param(b"[" * 100_000, "not valid JSON", id="deep JSON"),
        ([], "entry provider_schemas is"),
        ({"format_version": "1.0"}, "entry provider_schemas is"),
        (export(attributes={"a": {"type": "text"}}), "entry acme_box.a is"),
        (export(attributes={"a": {"type": json.loads('["list",' * 99 + '"bool"' + "]" * 99)}}), "entry acme_box.a is"),
        (export(block_types={"a": {"nesting_mode": "list", "max_items": "1"}}), "entry acme_box.a is"),
        (export(**nested(99)), "nested too deeply"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(load, content, cause):
    with pytest.raises(CatalogError, match=r"mine\.json") as raised:
        load(content)
    assert cause in str(raised.value)


def test_an_unreadable_or_huge_file(load, tmp_path, monkeypatch):
    (tmp_path / "a.json").mkdir()
    with pytest.raises(CatalogError, match=r"a\.json: The file cannot be read"):
        Catalog(tmp_path)
    (tmp_path / "a.json").rmdir()
    monkeypatch.setattr(exported, "MAX_MEGABYTES", 0)
    with pytest.raises(CatalogError, match="larger than 0 MB"):
        load(export())


WORDS = strategies.sampled_from(
    [
        "attributes",
        "block_types",
        "block",
        "type",
        "nested_type",
        "nesting_mode",
        "min_items",
        "list",
        "single",
        "object",
        "tuple",
        "string",
    ]
)
JSON = strategies.recursive(
    WORDS | strategies.sampled_from([None, True, -1, 1.5]),
    lambda inner: strategies.lists(inner, max_size=3) | strategies.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


@given(JSON)
def test_a_file_that_loads_never_fails_later(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "any.json"
    for block in (
        {"attributes": {"a": value}},
        {"attributes": {"a": {"type": ["object", {"b": "bool"}, value]}, "b": {"type": value}}},
        {"block_types": {"a": {"nesting_mode": "set", "block": value}}},
    ):
        path.write_text(json.dumps(export(**block)))
        try:
            provider = exported.read_providers(path)["acme"]
        except CatalogError as error:
            assert "acme_box" in str(error)
        else:
            assert "a" in provider.definition("acme_box").schema.type.attributes
