"""Guessing renames."""

import random
import re
from pathlib import Path

import pytest

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from designer.model import renames
from designer.model.deployment import Deployment, Resource
from designer.model.renames import likely_renames
from designer.model.values import Unknown

STARTERS = Path(__file__).parents[1] / "resources" / "starters"
SERVER = {"flavor": "s6", "image": "linux", "zone": "a", "key": "k", "disk": 40, "disk_type": "SSD"}


def deployment(resources):
    """From {name: (type, values)}, where `@name` is a link."""
    made = {}
    for name, (kind, values) in resources.items():
        links = {key: value[1:] for key, value in values.items() if str(value).startswith("@")}
        values = values | {key: Unknown(element=target) for key, target in links.items()}
        made[name] = Resource(name, name, name, kind, None, values, references=tuple(links.values()))
    return Deployment("aos", made)


def found(old, new):
    old, new = (deployment(each) if isinstance(each, dict) else each for each in (old, new))
    return likely_renames(old, new, old.resources.keys() - new.resources, new.resources.keys() - old.resources)


def site(prefix, cidr="10.0", **server):
    return {
        f"{prefix}v": ("vpc", {"name": f"{prefix}v", "cidr": f"{cidr}.0.0/16"}),
        f"{prefix}n": ("subnet", {"name": f"{prefix}n", "vpc": f"@{prefix}v", "cidr": f"{cidr}.1.0/24", "gw": cidr}),
        f"{prefix}s": ("server", {"name": f"{prefix}s", "subnet": f"@{prefix}n", **SERVER, **server}),
    }


def test_linked_resources_are_renamed_together_with_their_cloud_names():
    assert found(site("a"), site("b")) == {"av": "bv", "an": "bn", "as": "bs"}


def test_one_more_property_may_change_but_not_two():
    assert found(site("a"), site("b", flavor="c7"))["as"] == "bs"
    assert found(site("a"), site("b", extra=1))["as"] == "bs"
    assert "as" not in found(site("a"), site("b", flavor="c7", image="windows"))


def test_a_kept_cloud_name_allows_more():
    old = {"a": ("server", {"name": "web", **SERVER, "agency": "x"})}
    assert found(old, {"b": ("server", old["a"][1] | {"flavor": "c7", "disk": 80})}) == {"a": "b"}


def test_like_servers_in_unrelated_networks_are_not_paired():
    assert found(site("a"), site("b", cidr="172.16")) == {}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (("bucket", {"name": "logs", "acl": "private"}), ("bucket", {"name": "assets", "acl": "private"})),
        (("group", {"name": "a"}), ("group", {"name": "b"})),
        (("server", SERVER), ("database", SERVER)),
        (
            ("rule", {"group": "@g", "direction": "in", "protocol": "tcp", "from": "any", "ports": 22}),
            ("rule", {"group": "@g", "direction": "in", "protocol": "tcp", "from": "any", "ports": 443}),
        ),
    ],
)
def test_unrelated_resources_are_not_paired(old, new):
    kept = {"g": ("group", {"name": "g"})}
    assert found(kept | {"allow-ssh": old}, kept | {"allow-https": new}) == {}


def test_ambiguous_resources_are_not_paired():
    server, near = ("server", SERVER), ("server", SERVER | {"disk": 80})
    assert found({"a": server, "b": server}, {"c": server, "d": server}) == {}
    assert found({"a": server}, {"c": server, "d": server, "e": near}) == {}
    assert found({"a": server, "b": server}, {"c": server}) == {}


def test_the_closest_fit_wins():
    named = ("server", {"name": "web", **SERVER})
    assert found({"a": named}, {"c": ("server", {"name": "copy", **SERVER}), "d": named}) == {"a": "d"}


def test_users_tell_equal_resources_apart():
    def version(first, second, *more):
        groups = {name: ("group", {"name": name}) for name in sorted((first, second))}
        users = {"web": first, "db": second} | dict.fromkeys(more, first)
        return groups | {name: ("server", {"group": f"@{group}"}) for name, group in users.items()}

    assert found(version("a", "b"), version("y", "x")) == {"a": "y", "b": "x"}
    assert found(version("a", "b"), version("y", "x", "new")) == {"a": "y", "b": "x"}


def test_instances_keep_their_index_and_their_name_in_a_module():
    def version(*names):
        text = "".join(
            f'resource "huaweicloud_vpc" "{name}" {{\n count = 2\n cidr = "10.0.0.0/8"\n}}\n' for name in names
        )
        return TERRAFORM.read({"main.tf": text}).deployment({}, None)

    assert found(version("a"), version("b")) == {f"huaweicloud_vpc.a[{i}]": f"huaweicloud_vpc.b[{i}]" for i in (0, 1)}
    assert found(version("a", "b"), version("c", "d")) == {}
    old, new = ({f"module.{module}.t.{name}": ("t", SERVER) for name in "xy"} for module in "ab")
    assert found(old, new) == {f"module.a.t.{name}": f"module.b.t.{name}" for name in "xy"}


@pytest.mark.parametrize("path", [*sorted(STARTERS.glob("*.yaml")), *sorted(STARTERS.glob("terraform/*"))], ids=str)
@pytest.mark.parametrize("share", [0.3, 1])
def test_renames_in_the_starters_are_found(path, share):
    language = TERRAFORM if path.is_dir() else DEFAULT_LANGUAGE
    project = language.open(path)
    model = project.read(project.texts())
    old, chance = model.deployment({}, None), random.Random(1)
    keys = sorted({each.key for each in old.resources.values() if not each.key.startswith(("module.", "data."))})
    transaction = model.begin(saved=language.new_texts())  # so that the cloud names follow
    for number, key in enumerate(chance.sample(keys, round(len(keys) * share))):
        transaction.rename(transaction.model.declaration_named(key), f"x{number}")
    commit = transaction.commit()
    expected = {
        name: commit.renamed[each.key] + "".join(re.findall(r"\[.*", name))
        for name, each in old.resources.items()
        if each.key in commit.renamed
    }
    assert expected
    assert found(old, commit.model.deployment({}, None)) == expected


def test_the_comparisons_grow_with_the_resources(monkeypatch):
    calls = []
    monkeypatch.setattr(renames, "are_alike", lambda *pair, real=renames.are_alike: calls.append(1) or real(*pair))
    old, new = ({k: v for i in range(200) for k, v in site(f"{side}{i}", f"10.{i}").items()} for side in "ab")
    assert found(old, new) == {name: "b" + name[1:] for name in old}
    assert len(calls) <= 3 * len(old)
