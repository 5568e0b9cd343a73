"""Helpers for examples of edits. An example is one text, with + or - in the margin of added and removed lines."""

import json

import pytest

from designer.languages.aos.blueprint import is_pseudo_input, read_blueprint
from designer.text import Refused, same
from designer.text.yaml import Emitter, Style
from tests.samples import VERSION_LINE

_MARGIN = 8


def texts(marked):
    lines = marked.strip(" ").removeprefix("\n").splitlines()
    return (
        VERSION_LINE + "".join(line[_MARGIN:] + "\n" for line in lines if left_out not in line[:_MARGIN])
        for left_out in "+-"
    )


def in_cloud_dialect(text):
    return text.replace("HuaweiCloud.", "Cloud.").replace("huaweicloud_tosca", "cloud_tosca")


def in_flow_style(data):
    return Emitter(Style()).flow(data, "") + "\n"


def in_json(data):
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def check(edit, marked):
    """Asserts the exact text in both dialects and as Windows saves it, and the same data in flow style and JSON."""
    before, after = texts(marked)
    for variant in (str, in_cloud_dialect, lambda text: "\ufeff" + text.replace("\n", "\r\n")):
        assert edit(read_blueprint(variant(before))).text == variant(after)
    if "#" in after or "*" in before:  # comments keep emptied keys, and aliases have no JSON
        return
    old, new = read_blueprint(before).data, read_blueprint(after).data
    assert same(edit(read_blueprint(in_flow_style(old))).data, new)
    for write in (in_json, json.dumps):
        assert json.dumps(json.loads(edit(read_blueprint(write(old))).text)) == json.dumps(new)


def reason(edit, *arguments):
    with pytest.raises(Refused) as refusal:
        edit(*arguments)
    return str(refusal.value)


def dangling(blueprint):
    names = {use[:2] for use in blueprint.references()}
    return {(kind, name) for kind, name in names if name not in blueprint.section(kind) and not is_pseudo_input(name)}
