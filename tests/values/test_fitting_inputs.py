"""Which declared input fits a property, and how Generate inputs reuses it."""

import pytest

from tests.topology.topologies import blueprint, terraform
from tests.values.editing import added, committed, starter, text_of


def fitting(model, kind, name):
    model, key = added(model, kind)
    return model.input_for(key, name)


@pytest.mark.parametrize(
    ("kind", "name", "expected"),
    [
        ("server", "availabilityZone", "zone"),
        ("server", "imageId", "image"),
        ("server", "flavor", "flavor"),
        ("server", "sshKeyName", "key-pair"),
        ("server", "name", ""),
        ("server", "instances", ""),
        ("server", "noSuchProperty", ""),
        ("database", "availabilityZone", "zone"),
        ("database", "slaveAvailabilityZone", "standby-zone"),
        ("database", "flavor", ""),
        ("database", "dbRootPassword", ""),
        ("subnet", "primaryDns", "dns"),
        ("subnet", "cidr", ""),
        ("CCE.Cluster", "multiAZ", ""),
    ],
)
def test_the_inputs_of_a_blueprint(kind, name, expected):
    assert fitting(starter("2-three-tier.yaml"), kind, name) == expected


@pytest.mark.parametrize(
    ("kind", "name", "expected"),
    [
        ("server", "key_pair", "key_pair"),
        ("server", "availability_zone", ""),
        ("database", "availability_zone", "zones"),
        ("database", "db.password", ""),
        ("huaweicloud_as_configuration", "instance_config.key_name", "key_pair"),
    ],
)
def test_the_variables_of_a_configuration(kind, name, expected):
    assert fitting(starter("terraform/shop"), kind, name) == expected


def test_an_unused_input_fits_by_its_name(design):
    for name in ("flavor", "db_flavor", "docker_image", "dns_zone"):
        design.input(name)
    model = design.model()
    flavor, image, zone = ("flavor_id", "image_id", "availability_zone")
    if model.suffix != ".tf":
        flavor, image, zone = ("flavor", "imageId", "availabilityZone")
    assert [fitting(model, "server", name) for name in (flavor, image, zone)] == ["flavor", "", ""]
    assert fitting(model, "database", "flavor") == "db_flavor"


def test_what_an_input_feeds_counts_for_more_than_its_name():
    model = terraform(
        'variable "flavor" {}\nvariable "size" {}\n'
        'resource "hw_rds_instance" "db" { flavor = var.flavor }\n'
        'resource "hw_compute_instance" "web" { flavor_id = var.size }\n'
    )
    assert (fitting(model, "server", "flavor_id"), fitting(model, "database", "flavor")) == ("size", "flavor")


def test_a_standby_never_gets_its_primarys_zone():
    model = blueprint(
        "inputs: {a: {}, b: {}}\nnode_templates:\n"
        "  one: {type: HuaweiCloud.RDS.MySQL, properties: {availabilityZone: {get_input: a},"
        " slaveAvailabilityZone: {get_input: b}}}\n"
        "  two: {type: HuaweiCloud.RDS.MySQL, properties: {availabilityZone: {get_input: b}}}\n"
    )
    assert model.input_for("two", "slaveAvailabilityZone") == ""
    assert fitting(model, "database", "slaveAvailabilityZone") == "b"


def test_a_module_has_only_its_own_variables():
    model = starter("terraform/peered-vpcs")
    module = next(key for key in model.graph.elements if key.count(".") == 1 and key.startswith("module."))
    model = committed(model, lambda transaction: transaction.declare("variable", "zone")).model
    inside, key = added(model, "server", module)
    assert inside.input_for(key, "availability_zone") == ""
    assert fitting(model, "server", "availability_zone") == "zone"


def test_generate_inputs_reuses_those_that_fit():
    model, key = added(starter("2-three-tier.yaml"), "server")
    commit = committed(model, lambda transaction: transaction.generate_inputs())
    properties = commit.model.graph.elements[key].properties
    assert [properties[name] for name in ("availabilityZone", "imageId")] == [
        {"get_input": "zone"},
        {"get_input": "image"},
    ]
    assert commit.declared == ["ecs_vpcId", "ecs_nics_0_subnetId"]


def test_generate_inputs_makes_one_zone_and_two_passwords(design):
    model = design.model()
    for kind in ("disk", "disk", "database", "database"):
        model, _ = added(model, kind)
    commit = committed(model, lambda transaction: transaction.generate_inputs())
    zones = [name for name in commit.declared if "zone" in name.lower()]
    assert zones == (["zone", "zones"] if model.suffix == ".tf" else ["zone"]), text_of(commit.model)
    assert len([name for name in commit.declared if "password" in name.lower()]) == 2
