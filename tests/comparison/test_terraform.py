"""How Terraform changes are judged. Where OpenTofu is at hand, it confirms the cases that its stand-in can judge."""

import pytest

from designer.model.changes import Certainty
from designer.text import LimitError
from tests.comparison.versions import compared, files_of, instance_actions, planned_actions, terraform_changes
from tests.terraform.compare import oracle
from tests.terraform.samples import model_of

NETWORK = """
resource "hw_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}
resource "hw_vpc_subnet" "a" {
  name       = "a"
  vpc_id     = hw_vpc.main.id
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
}
resource "hw_nat_gateway" "nat" {
  name      = "nat"
  spec      = "1"
  vpc_id    = hw_vpc.main.id
  subnet_id = hw_vpc_subnet.a.id
}
"""
MODULE = {"m/main.tf": 'resource "hw_vpc" "v" {\n  name = "v"\n  cidr = "10.0.0.0/16"\n}\n'}


def block(kind, name, *lines):
    return f'resource "{kind}" "{name}" {{\n' + "".join(f"  {line}\n" for line in lines) + "}\n"


def vpc(name, *lines):
    return block("hw_vpc", name, 'name = "v"', 'cidr = "10.0.0.0/16"', *lines)


def disk(*lines, zone='"a"', name="d"):
    return block("hw_evs_volume", name, 'volume_type = "SSD"', f"availability_zone = {zone}", *lines)


def moved(source, target):
    return f"moved {{\n  from = {source}\n  to = {target}\n}}\n"


def lifecycle(line):
    return f"lifecycle {{\n    {line}\n  }}"


def call(name, *lines):
    return f'module "{name}" {{\n  source = "./m"\n' + "".join(f"  {line}\n" for line in lines) + "}\n"


def verdicts(old, new, **inputs):
    marks = {Certainty.CERTAIN: "", Certainty.POSSIBLE: "?", Certainty.UNKNOWN: "??"}
    return {name: each.action + marks[each.certainty] for name, each in terraform_changes(old, new, **inputs).items()}


def routed(*hops):
    routes = (
        f'route {{\n    destination = "10.0.0.0/8"\n    type = "ecs"\n    nexthop = "{hop}"\n  }}' for hop in hops
    )
    return block("hw_vpc_route_table", "t", 'name = "t"', 'vpc_id = "v"', *routes)


RENUMBERED = NETWORK.replace("10.0.1.", "10.0.2.")
LOOKUP = 'data "hw_vpc" "found" {\n  name = hw_vpc.v.name\n}\n' + block(
    "hw_vpc_route_table", "t", 'name = "t"', "vpc_id = data.hw_vpc.found.id"
)
CONFIRMED = {
    "spreading": (NETWORK, RENUMBERED, {"vpc_subnet.a": "replace", "nat_gateway.nat": "replace"}),
    "an update does not spread": (NETWORK, NETWORK.replace('= "a"', '= "b"'), {"vpc_subnet.a": "update"}),
    "refactoring": (
        NETWORK,
        NETWORK.replace("hw_vpc_subnet.a.id", "local.ids[0]") + "locals {\n ids = try([hw_vpc_subnet.a.id], [])\n}\n",
        {},
    ),
    "a computed argument that goes": (disk("size = 10"), disk(), {}),
    "ignored": (disk(), disk(lifecycle("ignore_changes = [availability_zone]"), zone='"b"'), {}),
    "what reads an ignored argument": (
        disk() + disk(name="e", zone="hw_evs_volume.d.availability_zone"),
        disk(lifecycle("ignore_changes = all"), zone='"b"') + disk(name="e", zone="hw_evs_volume.d.availability_zone"),
        {},
    ),
    "what reads a computed argument that goes": (
        disk("size = 10") + disk(name="e", zone="hw_evs_volume.d.size"),
        disk() + disk(name="e", zone="hw_evs_volume.d.size"),
        {},
    ),
    "all ignored": (disk(), disk("size = 20", lifecycle("ignore_changes = all"), zone='"b"'), {}),
    "an ignored key": (
        vpc("v", "tags = {a = 1}"),
        vpc("v", "tags = {a = 2}", lifecycle('ignore_changes = [tags["a"]]')),
        {},
    ),
    "another key": (
        vpc("v", "tags = {b = 1}"),
        vpc("v", "tags = {b = 2}", lifecycle('ignore_changes = [tags["a"]]')),
        {"vpc.v": "update"},
    ),
    "a key that is ignored as an attribute": (
        vpc("v", "tags = {a = 1}"),
        vpc("v", "tags = {a = 2}", lifecycle("ignore_changes = [tags.a]")),
        {"vpc.v": "update"},
    ),
    "a block twice in a set": (routed("a"), routed("a", "a"), {}),
    "renamed": (vpc("a"), vpc("b"), {"vpc.a": "delete", "vpc.b": "create"}),
    "moved in a chain": (
        vpc("a"),
        vpc("c") + moved("hw_vpc.b", "hw_vpc.c") + moved("hw_vpc.a", "hw_vpc.b"),
        {"vpc.c": "rename"},
    ),
    "moved with what reads it": (
        NETWORK,
        NETWORK.replace('"hw_vpc" "main"', '"hw_vpc" "b"').replace("vpc.main", "vpc.b")
        + moved("hw_vpc.main", "hw_vpc.b"),
        {"vpc.b": "rename"},
    ),
    "moved onto another": (vpc("a") + vpc("b"), vpc("b") + moved("hw_vpc.a", "hw_vpc.b"), {"vpc.a": "delete"}),
    "moved onto other keys": (
        vpc("a", "for_each = {x = 1}") + vpc("b", "for_each = {y = 1}"),
        vpc("b", "for_each = {x = 1, y = 1}") + moved("hw_vpc.a", "hw_vpc.b"),
        {'vpc.a["x"]': "delete", 'vpc.b["x"]': "create"},
    ),
    "moved onto another module": (
        {"main.tf": call("a") + call("b").replace("./m", "./n"), "n/main.tf": vpc("w"), **MODULE},
        {"main.tf": call("b") + moved("module.a", "module.b"), "m/main.tf": vpc("v") + vpc("w")},
        {"module.a.vpc.v": "delete", "module.b.vpc.v": "create"},
    ),
    "count added in a moved module": (
        {"main.tf": call("a"), **MODULE},
        {"main.tf": call("b") + moved("module.a", "module.b"), "m/main.tf": vpc("v", "count = 1")},
        {"module.a.vpc.v": "delete", "module.b.vpc.v[0]": "create"},
    ),
    "count added": (vpc("a"), vpc("a", "count = 2"), {"vpc.a[0]": "rename", "vpc.a[1]": "create"}),
    "count removed": (vpc("a", "count = 2"), vpc("a"), {"vpc.a": "rename", "vpc.a[1]": "delete"}),
    "count to for_each": (
        vpc("a", "count = 2"),
        vpc("a", 'for_each = toset(["x", "y"])') + moved("hw_vpc.a[1]", 'hw_vpc.a["x"]'),
        {'vpc.a["x"]': "rename", 'vpc.a["y"]': "create", "vpc.a[0]": "delete"},
    ),
    "moved into a module": (
        vpc("v"),
        {"main.tf": call("n") + moved("hw_vpc.v", "module.n.hw_vpc.v"), **MODULE},
        {"module.n.vpc.v": "rename"},
    ),
    "a module and its resource moved": (
        {"main.tf": call("a", "count = 1"), **MODULE},
        {
            "main.tf": call("b", "count = 1") + moved("module.a", "module.b"),
            "m/main.tf": vpc("w") + moved("hw_vpc.v", "hw_vpc.w"),
        },
        {"module.b[0].vpc.w": "rename"},
    ),
    "triggered": (
        vpc("v") + disk(),
        vpc("v", 'description = "x"') + disk(lifecycle("replace_triggered_by = [hw_vpc.v]")),
        {"vpc.v": "update", "evs_volume.d": "replace"},
    ),
    "triggered by another attribute": (
        vpc("v") + disk(),
        vpc("v", 'description = "x"') + disk(lifecycle("replace_triggered_by = [hw_vpc.v.cidr]")),
        {"vpc.v": "update"},
    ),
    "triggered by another key": (
        vpc("v", "tags = {a = 1, b = 1}") + disk(),
        vpc("v", "tags = {a = 2, b = 1}") + disk(lifecycle('replace_triggered_by = [hw_vpc.v.tags["b"]]')),
        {"vpc.v": "update"},
    ),
    "triggered by that key": (
        vpc("v", "tags = {a = 1}") + disk(),
        vpc("v", "tags = {a = 2}") + disk(lifecycle('replace_triggered_by = [hw_vpc.v.tags["a"]]')),
        {"vpc.v": "update", "evs_volume.d": "replace"},
    ),
    "a tag without a value": (vpc("v", "tags = {a = 1}"), vpc("v", 'tags = {a = 1, b = ""}'), {"vpc.v": "update"}),
    "an id that is formatted": (
        vpc("v", 'region = "a"') + disk(zone='format("%.8s", hw_vpc.v.id)'),
        vpc("v", 'region = "b"') + disk(zone='format("%.8s", hw_vpc.v.id)'),
        {"vpc.v": "replace", "evs_volume.d": "replace"},
    ),
    "triggered by its twin": (
        vpc("v", "count = 2", 'description = "0"') + disk("count = 2"),
        vpc("v", "count = 2", "description = count.index")
        + disk("count = 2", lifecycle("replace_triggered_by = [hw_vpc.v[count.index]]")),
        {"vpc.v[1]": "update", "evs_volume.d[1]": "replace"},
    ),
    "a lookup waits for an update": (
        vpc("v") + LOOKUP,
        vpc("v", 'description = "x"') + LOOKUP,
        {"vpc.v": "update", "vpc_route_table.t": "replace"},
    ),
    "a lookup waits for a deletion": (
        vpc("v", "count = 2") + LOOKUP.replace("v.name", "v[0].name"),
        vpc("v", "count = 1") + LOOKUP.replace("v.name", "v[0].name"),
        {"vpc.v[1]": "delete", "vpc_route_table.t": "replace"},
    ),
    "a trigger of another type": (
        block("terraform_data", "t", "triggers_replace = 1"),
        block("terraform_data", "t", 'triggers_replace = "1"'),
        {"terraform_data.t": "replace"},
    ),
    "terraform_data": (
        block("terraform_data", "t", "input = 1") + disk(zone="terraform_data.t.output"),
        block("terraform_data", "t", "input = 2") + disk(zone="terraform_data.t.output"),
        {"terraform_data.t": "update", "evs_volume.d": "replace"},
    ),
}

ZONES = 'data "hw_availability_zones" "z" {}\nvariable "x" {}\nvariable "y" {}\n'


def zoned(expression):
    return ZONES + disk(zone=expression.replace("NAMES", "data.hw_availability_zones.z.names"))


def imaged(name, lookup="i"):
    return f'data "hw_images_image" "{lookup}" {{\n  name = "{name}"\n}}\n' + disk(
        f"image_id = data.hw_images_image.{lookup}.id"
    )


def counted(count):
    return ZONES + vpc("v", f"count = {count}") + block("hw_vpc_route_table", "t", "vpc_id = hw_vpc.v[0].id")


def remote(version, *lines):
    return (
        f'module "n" {{\n  source = "a/b/c"\n  version = "{version}"\n'
        + "".join(f"  {line}\n" for line in lines)
        + "}\n"
    )


def ruled(*ports):
    rules = (f'ingress_rules {{\n    action = "allow"\n    destination_port = {port}\n  }}' for port in ports)
    return block("hw_vpc_network_acl", "acl", *rules)


def dynamic(collection, size):
    content = f"content {{\n      size = {size}\n    }}"
    return ZONES + block(
        "hw_compute_instance", "s", f'dynamic "data_disks" {{\n    for_each = {collection}\n    {content}\n  }}'
    )


UNCONFIRMED = {
    "moved and counted": (  # OpenTofu agrees, but names what it deletes by the new address
        vpc("a"),
        vpc("b", "count = 1") + moved("hw_vpc.a", "hw_vpc.b"),
        {"vpc.a": "delete", "vpc.b[0]": "create"},
    ),
    "another zone": (zoned("NAMES[0]"), zoned("element(NAMES, 1)"), {"evs_volume.d": "replace"}),
    "the same zone": (zoned("NAMES[1]"), zoned("try(element(slice(NAMES, 0, 2), 1), null)"), {}),
    "another operand": (zoned("substr(var.x, 0, 1)"), zoned("substr(var.x, 0, 2)"), {"evs_volume.d": "replace?"}),
    "the same operand": (zoned("substr(var.x, 0, 2)"), zoned("substr(var.x, 0, 1 + 1)"), {}),
    "another input": (zoned("var.x"), zoned("var.y"), {"evs_volume.d": "replace?"}),
    "another key": (zoned("{a = 1}[var.x]"), zoned("{a = 1}[var.y]"), {"evs_volume.d": "replace?"}),
    "another branch": (zoned("var.x ? 1 : 2"), zoned("var.x ? 1 : 3"), {"evs_volume.d": "replace?"}),
    "another type": (zoned("jsonencode([var.x, 1])"), zoned('jsonencode([var.x, "1"])'), {"evs_volume.d": "replace?"}),
    "another operator": (zoned("var.x + 1"), zoned("var.x - 1"), {"evs_volume.d": "replace?"}),
    "another suffix": (zoned('"${var.x}a"'), zoned('"${var.x}b"'), {"evs_volume.d": "replace"}),
    "the same text": (zoned('"${var.x}-a"'), zoned('join("-", [var.x, "a"])'), {}),
    "another loop": (
        zoned("[for s in var.x : s.a][0]"),
        zoned("[for s in var.x : s.b][0]"),
        {"evs_volume.d": "replace?"},
    ),
    "the same loop": (zoned("[for s in var.x : s.a][0]"), zoned("[for  t in (var.x): t.a][0]"), {}),
    "another splat": (zoned("one(var.x[*].a)"), zoned("one(var.x[*].b)"), {"evs_volume.d": "replace?"}),
    "another image": (imaged("Ubuntu"), imaged("Debian"), {"evs_volume.d": "replace?"}),
    "a renamed lookup": (imaged("Ubuntu"), imaged("Ubuntu", "other"), {}),
    "what the cloud had chosen": (disk(), disk('enterprise_project_id = "0"'), {"evs_volume.d": "replace?"}),
    "a default spelled out": (disk(), disk('device_type = "VBD"'), {}),
    "an empty value": (vpc("v"), vpc("v", 'description = ""', "tags = {}"), {}),
    "a reordered set": (
        ZONES + block("hw_compute_instance", "s", 'security_groups = [var.x, "a", var.y]'),
        ZONES + block("hw_compute_instance", "s", 'security_groups = ["a", var.y, var.x]'),
        {},
    ),
    "a reordered list": (ruled(22, 80), ruled(80, 22), {"vpc_network_acl.acl": "update"}),
    "an unknown number that stays": (counted("var.x"), counted("var.x"), {}),
    "an unknown number that changes": (counted("var.x"), counted("var.x + 1"), {"vpc.v[*]": "replace??"}),
    "a number that becomes known": (counted("var.x"), counted(1), {"vpc.v[0]": "replace??"}),
    "an unknown number that is replaced": (
        counted("var.x"),
        counted("var.x").replace("count =", 'region = "r"\n  count ='),
        {"vpc.v[*]": "replace?", "vpc_route_table.t": "replace?"},
    ),
    "unknown blocks that stay": (dynamic("var.x", 10), dynamic("var.x", "5 * 2"), {}),
    "unknown blocks that change": (dynamic("var.x", 10), dynamic("var.x", 20), {"compute_instance.s": "replace?"}),
    "a remote module's version": (remote("1.0"), remote("2.0"), {"module.n": "replace??"}),
    "a remote module's input": (remote("1.0", "a = 1"), remote("1.0", "a = 2"), {"module.n": "replace??"}),
    "another provider": (block("x_y", "a", "b = 1"), block("x_y", "a", "b = 2"), {"x_y.a": "replace??"}),
    "an argument that the schema lacks": (vpc("v", "gone = 1"), vpc("v", "gone = 2"), {"vpc.v": "replace??"}),
    "a random value": (
        block("random_id", "r", "byte_length = 1") + disk(zone="random_id.r.hex"),
        block("random_id", "r", "byte_length = 2") + disk(zone="random_id.r.hex"),
        {"random_id.r": "replace", "evs_volume.d": "replace"},
    ),
}


@pytest.mark.parametrize("name", [*CONFIRMED, *UNCONFIRMED])
def test_verdicts(name):
    old, new, expected = (CONFIRMED | UNCONFIRMED)[name]
    assert verdicts(old, new) == expected
    assert verdicts(new, new) == {}


@pytest.mark.skipif(not oracle.is_available(), reason="needs OpenTofu and plan-offline")
def test_opentofu_confirms_them(tmp_path):
    """All cases are planned at once, each as a module."""
    versions = []
    for side in 0, 1:
        files = {"main.tf": ""}
        for number, case in enumerate(CONFIRMED.values()):
            files["main.tf"] += f'module "c{number}" {{\n  source = "./c{number}"\n}}\n'
            files |= {f"c{number}/{name}": text for name, text in files_of(case[side]).items()}
        versions.append(files)
    assert instance_actions(compared(*map(model_of, versions))) == planned_actions(tmp_path, *versions, {})


def test_a_replacement_names_its_property_and_its_cause():
    changes = terraform_changes(NETWORK, RENUMBERED)
    cidr = changes["vpc_subnet.a"].properties[0]
    assert cidr[:5] == ("cidr", "10.0.1.0/24", "10.0.2.0/24", ("huaweicloud_vpc_subnet.a", "cidr"), True)
    (link,) = changes["nat_gateway.nat"].properties
    assert (link.name, link.cause, link.forces_replacement) == ("subnet_id", "huaweicloud_vpc_subnet.a", True)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("another operand", "<substr(var.x, 0, 1)>", "<substr(var.x, 0, 2)>"),
        ("another suffix", "<var.x>a", "<var.x>b"),
        ("another branch", "<(var.x ? 1 : 2)>", "<(var.x ? 1 : 3)>"),
        (
            "another image",
            '<data.hw_images_image.i {name = "Ubuntu"}.id>',
            '<data.hw_images_image.i {name = "Debian"}.id>',
        ),
    ],
)
def test_an_unknown_value_is_shown_as_its_expression(name, old, new):
    (change,) = terraform_changes(*UNCONFIRMED[name][:2])["evs_volume.d"].properties
    assert [text.replace("huaweicloud_", "hw_") for text in (change.old, change.new)] == [old, new]


def test_inputs_decide_what_was_only_possible():
    old, new, _ = UNCONFIRMED["another input"]
    assert verdicts(old, new, x="a", y="a") == {}
    assert verdicts(old, new, x="a", y="b") == {"evs_volume.d": "replace"}


def monitor(port, *lines):
    return block("hw_elb_monitor", "m", f'pool_id = "{port}"', *lines)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (disk(), disk(lifecycle("prevent_destroy = true"), zone='"b"'), "prevent_destroy"),
        (disk("count = 1"), disk("count = 0", lifecycle("prevent_destroy = true")), "prevent_destroy"),
        (disk(), disk(lifecycle("create_before_destroy = true"), zone='"b"'), "created before"),
        (*CONFIRMED["triggered"][:2], "because huaweicloud_vpc.v changes"),
        (disk(), disk(name="e"), "renamed to huaweicloud_evs_volume.e"),
        (vpc("v", r'description = "a\nb"'), vpc("v", r'description = "a\r\nb"'), "line ends"),
        (*CONFIRMED["a lookup waits for an update"][:2], "read only during the apply"),
    ],
)
def test_notes(old, new, words):
    assert words in " ".join(note for change in terraform_changes(old, new).values() for note in change.notes)


@pytest.mark.parametrize(("line", "fails"), [("", True), ('enable_force_new = "true"', False)])
def test_a_non_updatable_argument_fails_the_plan_unless_it_may_force(line, fails):
    old, new = (block("hw_rds_mysql_database", "d", f'name = "{name}"', line) for name in "ab")
    (change,) = terraform_changes(old, new).values()
    assert change.action == "replace" and ("enable_force_new" in " ".join(change.notes)) == fails


def test_what_only_joins_or_leaves_the_state_destroys_nothing():
    removed = f"removed {{\n  from = hw_vpc.a\n  {lifecycle('destroy = false')}\n}}\n"
    imported = 'import {\n  to = hw_vpc.b\n  id = "x"\n}\n'
    changes = terraform_changes(vpc("a", "count = 1") + vpc("c"), vpc("b") + removed + imported)
    states = {name: (change.is_state_only, change.destroys) for name, change in changes.items()}
    assert states == {"vpc.b": (True, False), "vpc.a[0]": (True, False), "vpc.c": (False, True)}


def test_another_region_is_noted():
    old, new = (model_of(f'provider "huaweicloud" {{\n  region = "{region}"\n}}\n') for region in ("r1", "r2"))
    assert "from r1 to r2" in compared(old, new).notes[0]


def test_a_long_chain_of_replacements_needs_no_recursion():
    def chain(first):
        return disk(zone=first, name="d0") + "".join(
            disk(zone=f"hw_evs_volume.d{n}.id", name=f"d{n + 1}") for n in range(1500)
        )

    assert set(verdicts(chain('"a"'), chain('"b"')).values()) == {"replace"}


def doubling(levels, seed):
    steps = "".join(f"  a{n + 1} = max(local.a{n}, local.a{n})\n" for n in range(levels))
    return zoned(f"local.a{levels}") + f"locals {{\n  a0 = var.x + {seed}\n{steps}}}\n"


def test_an_expression_that_doubles_is_compared_and_shown_without_expanding_it():
    (change,) = terraform_changes(doubling(60, 1), doubling(60, 2))["evs_volume.d"].properties
    assert len(change.new) < 2000


def test_too_deep_an_expression_is_refused():
    with pytest.raises(LimitError, match="too deeply"):
        terraform_changes(doubling(3000, 1), doubling(3000, 2))


@pytest.mark.parametrize(
    ("name", "value"), [("a computed argument that goes", "size"), ("ignored", "availability_zone")]
)
def test_a_value_that_differs_without_effect_is_noted(name, value):
    old, new = (model_of(files_of(files)) for files in CONFIRMED[name][:2])
    assert compared(old, new).notes[0].endswith(f"keeps what it has: huaweicloud_evs_volume.d.{value}.")


def test_only_what_is_replaced_is_named_as_a_cause():
    (link,) = terraform_changes(*CONFIRMED["a lookup waits for an update"][:2])["vpc_route_table.t"].properties
    assert (link.new, link.cause) == ("known after deployment", "")
