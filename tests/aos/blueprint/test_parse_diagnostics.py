"""Messages for common causes of parse errors. In these texts, ‸ marks the position that the error must report."""

import pytest

from designer.languages.aos.blueprint import read_blueprint
from designer.text import ReadError
from designer.text.lines import Lines
from tests.parse_results import outcome
from tests.samples import VERSION_LINE

WEB = VERSION_LINE + "node_templates:\n  web:\n    type: X\n"
CASES = {
    "with a tab": [
        "node_templates:\n‸\tweb: {}\n",
        WEB + "    ‸\tcondition: a\n",
        WEB + "‸\tdb: {}\n",
        WEB + "    script: |\n      a\n‸\t  b\n",
        WEB + "    list:\n      -‸\ta: 1\n",
    ],
    "no-break space (U+00A0)": [
        WEB + "‸\xa0\xa0db:\n\xa0\xa0\xa0\xa0type: X\n",
        WEB + "  ‸\xa0 condition: a\n",
        WEB + "  ‸\xa0 condition: a\n    properties: {}\n",
        WEB + "    condition:‸\xa0a\n",
        WEB + "    condition‸\xa0: a\n",
        WEB + "    condition: a‸\xa0\n",
        WEB + "    condition: ‸\xa0a\n",
        WEB + "    condition: a‸\xa0# note\n",
        WEB + "    condition: 'a'‸\xa0\n",
        WEB + "    properties:\n      name:‸\xa0web\n",
        WEB + "    targets:\n      -‸\xa0a\n",
        WEB + "    targets: [a,‸\xa0b]\n",
        WEB + "‸\xa0\n  db: {}\n",
        '{\n‸\xa0\xa0"node_templates": {}\n}',
        '{"node_templates":‸\xa0{}}',
    ],
    "ideographic space": [WEB + "‸\u3000\u3000db: {}\n", WEB + "    name:‸\u3000网络\n"],
    "typographic space (U+2003)": [WEB + "‸\u2003db: {}\n"],
    "zero-width space": [WEB + "  d‸\u200bb: {}\n", WEB + "    name: a‸\u200bb\n", WEB + "‸\ufeffoutputs: {}\n"],
    "full-width colon": [
        "tosca_definitions_version‸：huaweicloud_tosca_version_1_0\n",
        "node_templates‸：\n  web:\n    type: X\n",
        "node_templates:\n  网络‸：\n    type: X\n",
        WEB + "    name‸：web\n",
        WEB + "    name‸： web\n    more: 1\n",
        WEB + "    properties:\n      name‸：web\n",
        WEB + "    properties:\n      name‸：web\n\n      # why\n      size: 1\n",
        WEB + "      name‸：web\n",
        WEB + "    nics:\n      - subnetId‸：lan\n",
        WEB + "    name: {get_input‸：a}\n",
        '{"node_templates"‸：{}}',
    ],
    "code fence": ["‸```yaml\n" + WEB + "```\n", WEB + "‸```\n", "Here it is:\n\n‸~~~\n" + WEB, "  ‸```\n  a: 1\n"],
    "git conflict marker": [
        WEB + "‸<<<<<<< HEAD\n    name: a\n=======\n    name: b\n>>>>>>> other\n",
        WEB + "‸=======\n",
        '{"node_templates": [\n‸<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> other\n]}',
    ],
    "JSON has no comments": ['{\n  ‸// a\n  "a": "http://b"\n}', '{"a": "/*", "b": 1 ‸// c\n}', "‸/* a */\n{}"],
    "several YAML documents": [WEB + "‸---\n" + WEB],
    "for CloudFormation": [
        "‸AWSTemplateFormatVersion: '2010-09-09'\nResources: {}\n",
        "Description: x\n‸Resources:\n  B:\n    Type: AWS::S3::Bucket\n    Properties: {Name: !Ref N}\n",
        '{\n  ‸"Resources": {"B": {"Type": "AWS::S3::Bucket"}}}',
    ],
    "for OpenStack Heat": ["# hot\n‸heat_template_version: 2016-10-14\nresources: {}\n"],
    "for Kubernetes": ["‸apiVersion: v1\nkind: Pod\n", "kind: Pod\n‸apiVersion: v1\n---\napiVersion: v1\nkind: Pod\n"],
    "for OASIS TOSCA": [
        "‸tosca_definitions_version: tosca_simple_yaml_1_3\ntopology_template:\n  node_templates: {}\n"
    ],
    "for Terraform": [
        '# main\n‸resource "huaweicloud_vpc" "a" {\n  name = "a"\n}\n',
        '‸terraform {\n  required_version = ">= 1"\n}\nvariable "a" {\n  description = "a: b"\n}\n',
        '‸{\n  "resource": {"huaweicloud_vpc": {}}\n}',
    ],
    "map of sections": ["‸- a\n", "‸just words\n"],
}


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize(("cause", "marked"), [(cause, text) for cause, texts in CASES.items() for text in texts])
def test_the_message_and_the_position(cause, marked, windows):
    marked = "\ufeff" + marked.replace("\n", "\r\n") if windows else marked
    text = marked.replace("‸", "")
    line, column, message = outcome(text)
    assert cause in message
    assert (line, column) == Lines(text).position(marked.index("‸"))
    assert outcome(text, read_blueprint(WEB)) == (line, column, message)


LOOKALIKES = "a：\xa0\u3000\u200b\tb"
VALID_USES = [
    f"    name: '{LOOKALIKES}'\n    '{LOOKALIKES}': \"{LOOKALIKES}\"\n",
    f"    script: |\n      {LOOKALIKES}\n      \t```\n      <<<<<<< x\n",
    f"    # {LOOKALIKES}\n    name: a  # {LOOKALIKES}\n",
    f"    description: {LOOKALIKES}\n    label:\n      {LOOKALIKES}\n",
    "    name: 注意：两个\u3000字\n    notes:\n      - 注意：一\n",
    "    name:\ta\n    manifest:\n      apiVersion: v1\n      kind: Pod\n",
]


@pytest.mark.parametrize("lines", VALID_USES)
def test_lookalikes_in_text_are_valid_and_not_blamed_for_another_error(lines):
    assert list(read_blueprint(WEB + lines).elements) == ["web"]
    assert "never closed" in outcome(WEB + lines + "    last: 'open\n")[2]


def test_an_edit_elsewhere_and_a_removed_quote_are_both_seen():
    text = WEB + "    name: 'a\xa0'\n" + "".join(f"  e{index}:\n    type: X\n" for index in range(200))
    assert "no-break" in outcome(text.replace("'", ""), read_blueprint(text))[2]


@pytest.mark.parametrize("text", ["", "\n\n", "# only\n", "\ufeff", "---\n"])
def test_an_empty_file_is_a_new_blueprint(text):
    blueprint = read_blueprint(text)
    assert (blueprint.text, blueprint.elements, blueprint.prefix) == (text, {}, "HuaweiCloud")


@pytest.mark.parametrize("before", ["", "{u: http://x, "])
@pytest.mark.parametrize(
    "secret",
    ["!Zq9!Zq9", "!Zq9", "*Zq9", "@Zq9", "%Zq9", '"\\Zq9"', '"\\uZq9x"', "'Zq9", "Zq9: Zq9", "|Zq9", "[Zq9", "Zq9\xa0"],
)
def test_no_message_prints_a_secret(secret, before):
    with pytest.raises(ReadError) as caught:
        read_blueprint(f"{before}password: {secret}\n")
    assert "Zq" not in caught.value.cause and "'Z" not in caught.value.cause
