"""The data and the addresses that a change destroys."""

import pytest

from tests.review.changes.versions import blueprint, resource, review_of

DISK = {"type": '"SSD"', "size": 10}
SERVER = "ECS.CloudServer name: s, flavor: f, imageId: i, availabilityZone: z, vpcId: v, nics: [{subnetId: n}]"
DISKS = ", dataVolumes: [{volumeType: SSD, size: 10}]"
ADDRESS = ", publicIP: {eip: {ipType: 5_bgp, bandwidth: {shareType: PER, size: 1}}}"
MYSQL = (
    "RDS.MySQL name: db, flavor: f, dataStore: {dbtype: MySQL, version: '8.0'}"
    ", vpcId: v, subnetId: n, securityGroupId: g, availabilityZone: z, dbRootPassword: Pa55-word-x"
    ", volume: {volumetype: CLOUDSSD, size: 40}, backupStrategy: {startTime: '18:00', endTime: '19:00', keepDays: 7}"
)


def losses(old, new):
    return [loss.message.removeprefix("huaweicloud_") for loss in review_of(old, new).losses]


def moved_server(**arguments):
    old, new = (resource("compute_instance", availability_zone=zone, **arguments) for zone in ('"a"', '"b"'))
    return [message.removeprefix("compute_instance.a ") for message in losses(old, new)]


def test_a_replacement_names_the_property_that_forces_it():
    old, new = (
        resource("rds_instance", subnet_id='"a"', name='"a"'),
        resource("rds_instance", subnet_id='"b"', name='"b"'),
    )
    assert losses(old, new) == ["rds_instance.a would lose its data: changing subnet_id replaces it."]
    assert losses(old, resource("rds_instance", subnet_id='"a"', name='"b"')) == []


def test_a_replacement_that_spreads_names_its_cause():
    database = resource("rds_instance", subnet_id="huaweicloud_vpc_subnet.a.id")
    old, new = (database + resource("vpc_subnet", cidr=f'"10.0.{n}.0/24"') for n in (1, 2))
    assert losses(old, new) == [
        "rds_instance.a would lose its data: replacing huaweicloud_vpc_subnet.a changes subnet_id, which replaces it."
    ]


def test_data_comes_before_addresses_and_an_old_name_counts():
    assert losses(resource("vpc_eip_v1") + resource("vpc") + resource("evs_volume"), "") == [
        "evs_volume.a would lose its data: it is deleted.",
        "vpc_eip_v1.a would lose its public address: it is deleted.",
    ]


def test_what_is_only_moved_or_forgotten_loses_nothing():
    old, address = resource("evs_volume"), "huaweicloud_evs_volume.a"
    assert (
        losses(old, resource("evs_volume", "b") + f"moved {{\nfrom = {address}\nto = huaweicloud_evs_volume.b\n}}")
        == []
    )
    assert losses(old, f"removed {{\nfrom = {address}\nlifecycle {{ destroy = false }}\n}}") == []


def test_an_uncertain_change_says_may():
    variable = 'variable "zone" {}\n'
    old, new = (variable + resource("evs_volume", availability_zone=zone) for zone in ('"a"', "var.zone"))
    assert losses(old, new) == ["evs_volume.a may lose its data: changing availability_zone replaces it."]
    old, new = (resource("evs_volume", not_in_the_schema=value) for value in (1, 2))
    assert losses(old, new) == [
        "evs_volume.a may lose its data: the effect of changing not_in_the_schema is not known."
    ]


def test_a_server_loses_only_what_is_inside_it():
    why = ": changing availability_zone replaces it."
    assert moved_server() == []
    assert moved_server(data_disks=DISK, delete_disks_on_termination="true") == [f"would lose its data disks{why}"]
    assert moved_server(data_disks=DISK, charging_mode='"prePaid"') == [f"would lose its data disks{why}"]
    assert moved_server(data_disks=DISK) == [
        f"would lose its data disks{why} The old storage stays in the account, unattached."
    ]
    assert moved_server(eip_type='"5_bgp"') == [f"would lose its public address{why}"]


def test_a_server_takes_a_bound_address_with_it_unless_it_is_told_not_to():
    assert "To keep the address" in moved_server(eip_id='"x"')[0]
    assert moved_server(eip_id='"x"', delete_eip_on_termination="false") == []
    assert losses(resource("cce_cluster", delete_evs='"true"'), resource("cce_cluster")) == []


def test_an_update_that_removes_an_address():
    old = resource("apig_instance", ingress_bandwidth_size=5)
    assert losses(old, resource("apig_instance")) == [
        "apig_instance.a would lose its public address: changing ingress_bandwidth_size destroys a part of it."
    ]
    assert losses(old, resource("apig_instance", ingress_bandwidth_size=9)) == []


@pytest.mark.parametrize(("force", "fails"), [("true", False), ("false", True), ("null", True)])
def test_a_bucket_is_emptied_only_with_force_destroy(force, fails):
    (message,) = losses(resource("obs_bucket", force_destroy=force), "")
    assert ("fails unless the bucket is empty" in message) == fails


def test_fewer_servers_of_a_blueprint_lose_their_disks():
    three, two = (blueprint(web=f"{SERVER}{DISKS}, instances: {count}") for count in (3, 2))
    assert losses(three, two) == ["web would lose its data disks: changing instances destroys a part of it."]
    assert losses(two, three) == []


def test_only_the_part_that_is_destroyed_counts():
    attached = ", mountedVolumes: [{volumeId: x, mountPath: /dev/sdc}]"
    assert losses(blueprint(web=SERVER + DISKS + attached), blueprint(web=SERVER + DISKS)) == []
    (message,) = losses(blueprint(web=SERVER + ADDRESS), blueprint(web=SERVER))
    assert message.startswith("web would lose its public address: changing publicIP")


def test_a_database_inside_an_instance():
    old, new = (blueprint(db=f"{MYSQL}, dataBase: {{name: {name}, characterSet: utf8}}") for name in "ab")
    (message,) = losses(old, new)
    assert message.startswith("db would lose the database that it was created with: changing dataBase.name")
    assert losses(old, blueprint()) == ["db would lose its data: it is deleted."]


def test_a_renamed_element_loses_its_data():
    assert losses(blueprint(a=MYSQL), blueprint(b=MYSQL)) == ["b would lose its data: renaming it from a replaces it."]


def test_a_type_without_an_export():
    old, new = (blueprint(log=f"DIS.Stream streamName: s, dataDuration: {hours}") for hours in (24, 48))
    assert losses(old, new) == ["log may lose its messages: the effect of changing dataDuration is not known."]
    assert losses(old, blueprint()) == ["log would lose its messages: it is deleted."]
