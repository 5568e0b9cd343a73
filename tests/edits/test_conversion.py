import json

import pytest

from designer import edits
from designer.blueprint import read_blueprint
from designer.syntax import ReadError
from tests.samples import blueprint_in, blueprint_of, each_vendor_file

YAML = "description: |\n  两行\n  text\nmappings:\n  m:\n    'y':\n      - 1.10\n      - 'on'\n      - null\n"
JSON = """{
  "description": "两行\\ntext\\n",
  "mappings": {
    "m": {
      "y": [
        1.10,
        "on",
        null
      ]
    }
  }
}
"""


def test_there_and_back():
    assert edits.convert(read_blueprint(YAML), to_json=True) == JSON
    assert edits.convert(read_blueprint(JSON), to_json=False) == YAML


@pytest.mark.parametrize(("text", "to_json"), [("\ufeffa:   1  # c\r\n", False), ('\ufeff{ "a" : 1 }', True)])
def test_text_already_in_the_format_stays(text, to_json):
    assert edits.convert(read_blueprint(text), to_json) == text


@pytest.mark.parametrize("text", ['{"a": "b",}', '{"a": b}', '# c\n{"a": "b"}', "{\"a\": 'b'}", '---\n{"a": "b"}'])
def test_what_only_looks_like_json_is_made_json(text):
    assert json.loads(edits.convert(read_blueprint(text), to_json=True)) == {"a": "b"}


def test_the_type_settles_a_word_that_yaml_versions_read_differently():
    blueprint = blueprint_of("""
        inputs: {no: {type: boolean, default: yes, label: off}}
        node_templates:
          lan: {type: HuaweiCloud.VPC.Subnet, properties: {name: 0755, dhcpEnable: off, cidr: {get_input: no}}}
        """)
    data = json.loads(edits.convert(blueprint, to_json=True))
    assert data["inputs"] == {"no": {"type": "boolean", "default": True, "label": "off"}}
    assert data["node_templates"]["lan"]["properties"] == {
        "name": "0755",
        "dhcpEnable": False,
        "cidr": {"get_input": "no"},
    }


def test_where_nothing_settles_it_the_place_is_named():
    with pytest.raises(ReadError, match="Quote or respell it") as caught:
        edits.convert(blueprint_of("inputs:\n  mode: {default: 0755}"), to_json=True)
    assert (caught.value.line, caught.value.column) == (3, 19)


@each_vendor_file
def test_vendor_blueprints_keep_their_data(path):
    before = blueprint_in(path)
    as_json = edits.convert(before, to_json=True)
    assert json.loads(as_json) == before.data
    assert read_blueprint(edits.convert(read_blueprint(as_json), to_json=False)).data == before.data
