"""A zone of another region is found before anything is sent."""

import pytest

from designer.paths import RESOURCES
from tests.submission.designs import blueprint, places, submitted

SINGAPORE = "ap-southeast-3"
DISK = "huaweicloud_evs_volume.data"
BEIJING = 'provider "huaweicloud" {\n  alias = "north"\n  region = "cn-north-4"\n}\n'


def disk(zone='"cn-north-4a"', more=""):
    arguments = f'name = "data"\n  volume_type = "SSD"\n  size = 10\n  availability_zone = {zone}\n  {more}'
    return f'resource "huaweicloud_evs_volume" "data" {{\n  {arguments}\n}}\n'


def test_the_shop_names_its_input_once():
    files = {each.name: each.read_text("utf-8") for each in (RESOURCES / "starters/terraform/shop").glob("*.tf")}
    reason = "The zone cn-north-4a is in cn-north-4, not in ap-southeast-3. Set the input zones for ap-southeast-3."
    assert submitted(files, region=SINGAPORE).obstacles == [(("var.zones",), reason)]
    assert not submitted(files, {"zones": '["ap-southeast-3a", "ap-southeast-3b"]'}, SINGAPORE).obstacles
    assert not submitted(files).obstacles and not submitted(files, region=None).obstacles


@pytest.mark.parametrize(
    "text",
    [
        disk(),
        disk(more="count = 3"),
        disk('"cn-south-2b"'),
        disk('"ap-southeast-3a"', 'region = "cn-north-4"'),
        disk('"ap-southeast-3a"', "provider = huaweicloud.north") + BEIJING,
        disk() + 'variable "unused" {\n  default = "cn-north-4a"\n}\n',
    ],
)
def test_a_written_zone_is_an_obstacle_at_its_argument(text):
    submission = submitted({"main.tf": text}, region=SINGAPORE)
    assert places(submission) == [(DISK, "availability_zone")]
    assert "Write a zone of" in submission.obstacles[0].reason


@pytest.mark.parametrize(
    "text",
    [
        disk('"ap-southeast-3a"'),
        disk('"cn-north-4z"'),
        disk(more="count = 0"),
        disk(more='region = "cn-north-4"'),
        disk(more='region = "private-1"'),
        disk(more="region = var.where") + 'variable "where" {}\n',
        disk(more="provider = huaweicloud.north") + BEIJING,
        disk(more="provider = huaweicloud.north") + 'provider "huaweicloud" {\n  alias = "north"\n}\n',
        disk('"ap-southeast-3a"', 'description = "cn-north-4a"\n  tags = { zone = "cn-north-4a" }'),
    ],
)
def test_what_is_right_or_not_certain_passes(text):
    assert not submitted({"main.tf": text}, region=SINGAPORE).obstacles


def test_a_module_has_the_provider_that_it_is_passed():
    module = 'variable "at" {}\n' + disk("var.at")
    call = 'variable "zone" {{}}\nmodule "m" {{\n  source = "./m"\n  at = var.zone\n  {}\n}}\n' + "{}"
    for passed, names in ("", ["zone"]), ("providers = { huaweicloud = huaweicloud.north }", []):
        files = {"main.tf": call.format(passed, BEIJING), "m/main.tf": module}
        zones = submitted(files, {"zone": "cn-north-4a"}, SINGAPORE).foreign_zones
        assert [each.input_name for each in zones] == names


def test_a_blueprint_names_its_own_input():
    model = blueprint("""
        inputs:
          disk-zone: {default: cn-north-4a}
        node_templates:
          data:
            type: HuaweiCloud.EVS.NonSharedVolume
            properties: {name: data, size: 10, volumeType: SSD, availabilityZone: {get_input: disk-zone}}
    """)
    ((path, reason),) = model.submission({}, SINGAPORE).obstacles
    assert path == ("inputs", "disk-zone") and "Set the input disk-zone for ap-southeast-3." in reason
    assert not model.submission({"disk-zone": "ap-southeast-3b"}, SINGAPORE).obstacles
