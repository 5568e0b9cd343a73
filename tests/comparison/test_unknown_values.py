"""A change is not lost in a value that is not known, and makes no alarm in what does not read it."""

import pytest

from designer.languages.registry import LANGUAGES
from tests.comparison.test_terraform import block, call, disk, lifecycle, moved, verdicts, vpc
from tests.comparison.versions import compared, files_of
from tests.terraform.samples import model_of

INPUTS = 'variable "x" {}\nvariable "y" {}\n'
PROVIDERS = 'provider "huaweicloud" {\n  alias = "b"\n  region = "old"\n}\n'
OUTPUTS = 'output "id" {\n  value = hw_vpc.v.id\n}\noutput "text" {\n  value = hw_vpc.v.description\n}\n'
REPLACED, UPDATED = 'region = "old"', 'description = "old"'


def versions(main, module=""):
    """The second has `new` for each `old`."""
    files = {"main.tf": INPUTS + main} | ({"m/main.tf": module} if module else {})
    return files, {name: text.replace("old", "new") for name, text in files.items()}


def of_resource(change, zone, *lines):
    return versions(vpc("v", "for_each = var.x", change) + disk(*lines, zone=zone))


def of_module(change, zone, *lines):
    return versions(call("m", "count = var.x") + disk(*lines, zone=zone), vpc("v", change) + OUTPUTS)


def looked_up(*lines):
    return block("hw_vpc", "v", *lines).replace("resource", "data")


READERS = {
    "an argument": (of_resource(UPDATED, 'hw_vpc.v["a"].description'), "replace?"),
    "another argument": (of_resource(UPDATED, 'hw_vpc.v["a"].name'), None),
    "an argument at an unknown key": (of_resource(UPDATED, "hw_vpc.v[var.y].description"), "replace?"),
    "an id at an unknown key": (of_resource(UPDATED, "hw_vpc.v[var.y].id"), None),
    "an argument in a loop": (of_resource(UPDATED, "[for v in hw_vpc.v : v.description][0]"), "replace?"),
    "an id in a loop": (of_resource(UPDATED, "[for v in hw_vpc.v : v.id][0]"), None),
    "an argument in a splat": (of_resource(UPDATED, "one(values(hw_vpc.v)[*].description)"), "replace?"),
    "each argument": (of_resource(UPDATED, "each.value.description", "for_each = hw_vpc.v"), "replace?"),
    "each id": (of_resource(UPDATED, "each.value.id", "for_each = hw_vpc.v"), None),
    "each new id": (of_resource(REPLACED, "each.value.id", "for_each = hw_vpc.v"), "replace?"),
    "each key": (of_resource(REPLACED, "each.key", "for_each = hw_vpc.v"), None),
    "a trigger": (of_resource(UPDATED, '"a"', lifecycle('replace_triggered_by = [hw_vpc.v["a"]]')), "replace"),
    "a module's new id": (of_module(REPLACED, "module.m[0].id"), "replace"),
    "a module's new id in a splat": (of_module(REPLACED, "one(module.m[*].id)"), "replace"),
    "a module's output": (of_module(UPDATED, "module.m[0].text"), "replace?"),
    "a module's other output": (of_module(UPDATED, "one(module.m[*].id)"), None),
    "a lookup's collection": (
        versions(
            looked_up('for_each = {for k in var.x : k => "old"}', "name = each.value")
            + disk(zone='data.hw_vpc.v["a"].id')
        ),
        "replace?",
    ),
    "a lookup's undeclared argument": (versions(looked_up('gone = "old"') + disk(zone="data.hw_vpc.v.id")), "replace?"),
    "a lookup's provider": (
        versions(looked_up("provider = huaweicloud.old") + disk(zone="data.hw_vpc.v.id")),
        "replace?",
    ),
    "a fallback": (versions(disk(zone='try(var.x.zone, "old")')), "replace?"),
    "a fallback that is not needed": (versions(vpc("v") + disk(zone='try(hw_vpc.v.id, "old")')), None),
    "a new id as a fallback": (versions(vpc("v", REPLACED) + disk(zone="try(var.x.id, hw_vpc.v.id)")), "replace?"),
    "a new id in one branch": (versions(vpc("v", REPLACED) + disk(zone='var.x ? hw_vpc.v.id : "a"')), "replace?"),
    "a formatted number": (versions(disk(zone='format("a-%02d", var.x.old)')), "replace?"),
    "a file that is missing": (versions(disk(zone='file("old")')), "replace?"),
    "a block that the schema lacks": (versions(disk('gone {\n    a = "old"\n  }')), "replace??"),
    "another provider": (versions(disk("provider = huaweicloud.old")), "replace??"),
    "a module's provider": (versions(call("m", "providers = {huaweicloud = huaweicloud.old}"), disk()), "replace??"),
    "a key among known instances": (
        versions(vpc("v", "count = 2", UPDATED) + disk(zone="hw_vpc.v[var.y].description")),
        "replace?",
    ),
    "an id among known instances": (versions(vpc("v", "count = 2", UPDATED) + disk(zone="hw_vpc.v[var.y].id")), None),
}


@pytest.mark.parametrize("name", READERS)
def test_what_happens_to_the_reader(name):
    (old, new), expected = READERS[name]
    found = [verdict for address, verdict in verdicts(old, new).items() if "evs_volume.d" in address]
    assert found == ([expected] if expected else [])
    assert verdicts(new, new) == {}


@pytest.mark.parametrize("name", READERS)
def test_an_incremental_read_compares_as_a_fresh_one(name):
    old, new = map(files_of, READERS[name][0])
    language = LANGUAGES["terraform"]
    first = language.read(old)
    fresh = compared(first, language.read(new))
    assert compared(first, language.read(new, first)) == fresh


def test_a_moved_module_keeps_what_reads_it():
    old, _ = of_module(UPDATED, "module.m[0].id")
    main = old["main.tf"].replace('module "m"', 'module "n"').replace("module.m", "module.n")
    assert verdicts(old, old | {"main.tf": main + moved("module.m", "module.n")}) == {"module.n[*].vpc.v": "rename"}


def test_a_module_that_becomes_remote_may_keep_what_it_holds():
    local, _ = versions(call("m"), vpc("v"))
    remote = call("m").replace("./m", "a/b/c")
    assert verdicts(local, remote) == {"module.m": "create", "module.m.vpc.v": "delete?"}
    assert verdicts(remote, local) == {"module.m": "delete?", "module.m.vpc.v": "create"}


OPTIONAL = 'variable "a" {\n  type = list(object({b = optional(string, "old")}))\n}\n'


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (versions(PROVIDERS + 'provider "huaweicloud" {\n  region = "r"\n}\n'), "from old to new"),
        (versions(OPTIONAL), "defaults of var.a differ"),
        (versions(call("m", "a = var.x"), 'variable "a" {\n  default = "old"\n  nullable = false\n}\n'), "m.var.a"),
    ],
)
def test_what_cannot_be_followed_is_noted(files, words):
    old, new = (model_of(files_of(each)) for each in files)
    (note,) = compared(old, new).notes
    assert words in note
    assert compared(new, model_of(files_of(files[1]))).notes == []
