"""The export's target, its resources without a count, and the types that the palette marks."""

import pytest

from designer.languages.aos.catalog import catalog
from designer.languages.aos.to_terraform import to_terraform
from designer.languages.aos.to_terraform.mappings import host_types, type_mappings
from designer.languages.aos.unconverted import why_not_converted
from tests.aos.to_terraform.exports import EVERY_TYPE, export_of, lines_of
from tests.aos.to_terraform.tofu import plan


def test_the_target_decides_the_source():
    assert 'source  = "huawei.com/provider/huaweicloud"' in to_terraform(EVERY_TYPE).text
    text = to_terraform(EVERY_TYPE, "terraform").text
    assert 'source  = "huaweicloud/huaweicloud"' in text and "huawei.com/provider" not in text


@pytest.mark.parametrize("instances", ["1", "{select: [0, [1, 2]]}"])
def test_a_resource_that_always_exists_once_has_no_count(instances):
    export = export_of(f"""
        node_templates:
          web:
            type: HuaweiCloud.ECS.CloudServer
            properties:
              name: web
              instances: {instances}
              availabilityZone: cn-north-4a
              flavor: s6.large.2
              imageId: &id 11111111-0000-0000-0000-000000000000
              vpcId: *id
              nics: [{{subnetId: *id }}]
              rootVolume: {{volumeType: SSD}}
              publicIP: {{eip: {{ipType: 5_bgp, bandwidth: {{shareType: PER, size: 1}}}}}}
          member:
            type: HuaweiCloud.ULB.Member
            properties: {{poolId: *id , subnetId: *id , port: 80, serverId: [{{get_reference: web}}]}}
        outputs:
          members: {{value: {{get_attribute: [member, refID]}}}}
    """)
    assert not export.omissions and "count" not in export.text and "[0]" not in export.text
    assert "address = huaweicloud_compute_instance.web.access_ip_v4" in lines_of(
        export, "huaweicloud_lb_member", "member"
    )
    assert lines_of(export, "members") == ["value = [huaweicloud_lb_member.member.id]"]
    assert {"compute_instance.web", "lb_member.member"} < plan(export.text).keys()


def test_the_palette_marks_exactly_the_types_without_a_resource():
    converted = {key for key, mapping in type_mappings().items() if mapping.resource} | host_types().keys()
    keys = {each.key for each in catalog().palette()}
    assert {key for key in keys if not why_not_converted(key)} == converted & keys
    assert why_not_converted("ECS.KeyPair") == "RFS forbids creating key pairs."
