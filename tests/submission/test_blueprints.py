"""A blueprint's submission is that of its export, in the blueprint's own names."""

import pytest

from designer.languages.registry import DEFAULT_LANGUAGE, LANGUAGES
from designer.model.plan import InputError
from designer.model.protocols import Earlier
from designer.model.secrets import MASK
from designer.model.submission import Address, Owner
from tests.submission.designs import REGION, SECRET, blueprint, places, planned, sent_plan

NETWORK = """
inputs:
  vpc-name: {type: string}
  range: {type: string, default: 10.0.0.0/16}
  unused: {type: integer}
node_templates:
  my-vpc:
    type: HuaweiCloud.VPC.VPC
    properties:
      name: {get_input: vpc-name}
      cidr: {get_input: range}
"""
ID = "01234567-89ab-4def-8123-456789abcdef"
SERVER = f"""
node_templates:
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: web
      instances: 2
      imageId: {ID}
      flavor: s6.large.2
      availabilityZone: cn-north-4a
      vpcId: {ID}
      nics: [subnetId: {ID}]
      rootVolume: {{volumeType: SSD, size: 40}}
      sshKeyName: key
"""
SUBNET = """
  subnet:
    type: HuaweiCloud.VPC.Subnet
    properties: {name: a, vpcId: {get_reference: my-vpc}, cidr: 192.168.0.0/24, gateway: 192.168.0.1, dhcpEnable: true}
    requirements: [vpcId: {node: my-vpc}]
"""
VPC = ("node_templates", "my-vpc")


def outputs(inputs):
    """A blueprint that gives its inputs back."""
    declared = "".join(f"  {name}: {declaration}\n" for name, declaration in inputs.items())
    given = "".join(f"  {name}: {{value: {{get_input: {name}}}}}\n" for name in inputs)
    return blueprint(NETWORK.replace("inputs:\n", f"inputs:\n{declared}") + f"outputs:\n{given}")


def test_inputs_go_by_their_own_names():
    model = blueprint(NETWORK)
    assert model.submission({}, REGION).missing == ["vpc-name"]
    submission = model.submission({"vpc-name": "a", "unused": "3"}, REGION)
    assert [each.name for each in submission.inputs] == ["vpc-name", "range", "unused"]
    assert (submission.values, submission.missing, submission.obstacles) == ('vpc_name = "a"\n', [], [])
    assert submission.notes == []
    assert planned(sent_plan(submission))[0] == {"huaweicloud_vpc.my_vpc": {"name": "a", "cidr": "10.0.0.0/16"}}


@pytest.mark.parametrize("inputs", [{"vpc_name": "a"}, {"unused": "x"}])
def test_a_wrong_input_raises(inputs):
    with pytest.raises(InputError) as raised:
        blueprint(NETWORK).submission(inputs, REGION)
    assert raised.value.name in inputs


def test_files_of_variables_are_refused():
    with pytest.raises(InputError, match="is for Terraform"):
        blueprint(NETWORK).submission({}, REGION, {"a.tfvars": ""})


@pytest.mark.parametrize(
    ("declaration", "text", "value"),
    [
        ("{type: boolean}", "True", True),
        ("{default: false}", "1", True),
        ("{type: integer}", "12", 12),
        ("{type: float}", "1.5", 1.5),
        ("{default: 1}", "1.10", "1.10"),
        ("{type: string}", '${a} "中文"\n', '${a} "中文"\n'),
        ("{default: [a]}", '["${b}", 1]', ["${b}", "1"]),
        ("{default: {a: 1}}", '{"a": "%{b}"}', {"a": "%{b}"}),
    ],
)
def test_a_value_gets_its_variables_type(declaration, text, value):
    submission = outputs({"x": declaration}).submission({"x": text}, REGION)
    assert sent_plan(submission).outputs == {"x": value} and submission.obstacles == []


def test_a_secret_is_named_as_its_input():
    submission = outputs({"db-password": "{type: password}"}).submission({"db-password": SECRET}, REGION)
    assert submission.sensitive == ["db-password"] and submission.mask(SECRET) == MASK
    assert SECRET in submission.values and SECRET not in submission.body


def test_a_hidden_default_goes_as_a_value():
    submission = outputs({"x": "{type: string, default: quiet, invisible: true}"}).submission({"vpc-name": "a"}, REGION)
    assert (submission.missing, submission.sensitive, submission.obstacles) == ([], ["x"], [])
    assert 'x = "quiet"' in submission.values and "quiet" not in submission.body


def test_the_region_is_the_stacks_and_other_pseudo_inputs_are_asked_for():
    pseudo = "".join(f"  {name}: {{value: {{get_input: HuaweiCloud.{name}}}}}\n" for name in ("Region", "ProjectId"))
    model = blueprint(f"{NETWORK}outputs:\n{pseudo}")
    asked = model.submission({"vpc-name": "a"}, None)
    assert (asked.missing, asked.region, asked.inputs[-1].name) == (["project_id"], "", "project_id")
    assert len(asked.inputs) == 4 and "provider " not in asked.body
    for name in "project_id", "HuaweiCloud.ProjectId":
        submission = model.submission({name: "p"}, REGION)
        assert sent_plan(submission).outputs == {"Region": REGION, "ProjectId": "p"}
        assert f'provider "huaweicloud" {{\n  region = "{REGION}"' in submission.body
    assert model.submission({"HuaweiCloud.Region": "cn-east-3"}, REGION).region == "cn-east-3"


def test_an_error_has_its_place_in_the_blueprint():
    submission = blueprint(NETWORK).submission({"range": "wrong"}, REGION)
    assert places(submission) == [(*VPC, "properties", "cidr")]


def test_what_only_the_export_shows_has_its_place_in_the_blueprint():
    rest = "inputs:\n  pw: {type: password}\noutputs:\n  pw: {value: {get_input: pw}}"
    model = blueprint(f"{SERVER}      userData: echo '{SECRET}'\n{rest}")
    assert places(model.submission({"pw": SECRET}, REGION)) == [("node_templates", "web", "properties", "userData")]
    assert model.submission({"pw": "Another-1"}, REGION).obstacles == []


def test_a_list_is_checked_as_a_list():
    subnet = SUBNET.replace("192.168", "10.0").replace("name: a", "name: a, dnsList: {get_input: dns}")
    model = blueprint(NETWORK.replace("inputs:", "inputs:\n  dns: {default: [1.1.1.1]}") + subnet)
    for text in '["1.1.1.1"]', "1.1.1.1", model.submission({}, REGION).inputs[0].default:
        submission = model.submission({"dns": text}, REGION)
        assert (submission.values, submission.obstacles) == ('dns = ["1.1.1.1"]\n', [])
    assert len(model.submission({"dns": '["x"]'}, REGION).obstacles) == 1
    with pytest.raises(InputError, match="Write a list"):
        model.submission({"dns": "[1.1.1.1"}, REGION)


def test_an_omission_is_an_obstacle():
    model = blueprint(
        NETWORK + "  map:\n    type: HuaweiCloud.CCE.ConfigMap\n    properties: {name: a, data: {a: b}}\n"
    )
    assert ("node_templates", "map") in places(model.submission({"its_variable": "a"}, REGION))


@pytest.mark.parametrize(
    ("text", "path"),
    [
        (f"{SERVER}      userData: mysql -u root -p'{SECRET}'", ("node_templates", "web", "properties", "userData")),
        (f"{SERVER}inputs:\n  pw: {{type: password, default: '{SECRET}'}}", ("inputs", "pw", "default")),
    ],
)
def test_a_literal_secret_is_refused_even_if_it_is_suppressed(text, path):
    ignore = "  # aos-designer: ignore literal-password, password-default\n"
    model = blueprint(text.replace("  web:", f"{ignore}  web:").replace("  pw:", f"{ignore}  pw:"))
    submission = model.submission({}, REGION)
    assert places(submission) == [path]
    assert SECRET not in submission.obstacles[0].reason + submission.body


def test_a_suppressed_error_does_not_come_back_in_the_export():
    model = blueprint(NETWORK + SUBNET)
    (error,) = (each for each in model.plan({}, REGION)[1] if each.severity == "error")
    assert model.submission({}, REGION).obstacles
    suppressed = blueprint(f"{NETWORK}  # aos-designer: ignore {error.rule}{SUBNET}")
    assert suppressed.submission({}, REGION).obstacles == []


def test_instances_and_lines_belong_to_elements():
    submission = blueprint(SERVER).submission({}, REGION)
    web = Owner("web", "web")
    assert submission.owners == {Address("huaweicloud_compute_instance", "web", key): web for key in "01"}
    line = submission.body[: submission.body.index("s6.large.2")].count("\n") + 1
    assert (submission.owner_at_line(line), submission.owner_at_line(1)) == (web, None)


def test_a_renamed_element_is_moved():
    earlier = Earlier(blueprint(NETWORK.replace("my-vpc", "old")), {"old": "my-vpc"})
    assert "from = huaweicloud_vpc.old" in blueprint(NETWORK).submission({}, REGION, earlier=earlier).body


def test_an_edited_blueprint_can_be_submitted():
    transaction = blueprint(NETWORK).begin()
    transaction.rename(VPC, "other")
    assert Address("huaweicloud_vpc", "other") in transaction.commit().model.submission({}, REGION).owners


STARTERS = [(language, starter) for language in LANGUAGES.values() for starter in language.starters()]
VALUES = {
    "image": ID,
    "admin-cidr": "203.0.113.0/24",
    "email": "a@example.com",
    "zone": "cn-north-4a",
    "standby-zone": "cn-north-4b",
}


@pytest.mark.parametrize(("language", "starter"), STARTERS, ids=[starter.name for _, starter in STARTERS])
def test_a_starter_has_no_obstacle_but_what_its_export_omits(language, starter):
    model = language.read(starter.texts)
    asked = model.submission({}, REGION)
    secrets = {each.name for each in asked.inputs if each.is_secret}
    inputs = {name: SECRET if name in secrets else VALUES.get(name, "example") for name in asked.missing}
    submission = model.submission(inputs, REGION)
    omissions = model.export(".tf").omissions if language is DEFAULT_LANGUAGE else []
    assert (submission.obstacles, submission.missing, submission.region) == (omissions, [], REGION)
    assert all(".CCE." in each.reason for each in omissions)
    assert set(submission.sensitive) == secrets
    assert {owner.name for owner in submission.owners.values()} <= set(model.deployment({}, REGION).resources)
