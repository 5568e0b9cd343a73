"""What RFS's addresses, events and errors point at, and how they are worded."""

import time

import pytest

from designer.cloud.records import StackEvent
from designer.cloud.reviewing.placement import Placement
from designer.cloud.wording import event_text, local_time, status_text
from designer.model.submission import Address
from tests.cloud.reviews import terraform, three_tier

VPC = "huaweicloud_vpc"
ROOT = 'resource "hw_vpc" "a" {\n  count = 2\n}\nresource "hw_vpc" "b" {\n  name = hw_vpc.a[0].name\n}\n'
CALLS = 'module "x" {\n  source = "./m"\n}\nmodule "y" {\n  source = "./m"\n}\n'


@pytest.fixture(scope="module")
def modular():
    return Placement(terraform({"main.tf": ROOT + CALLS, "m/main.tf": 'resource "hw_vpc" "c" {}\n'}).submission)


def name_of(owner):
    return owner and owner.name.replace("huaweicloud_", "")


def test_an_address_has_an_owner_in_each_module(modular):
    assert list(map(name_of, modular.owners(Address(VPC, "c")))) == ["module.x.vpc.c", "module.y.vpc.c"]
    assert list(map(name_of, modular.owners(Address(VPC, "c", "", "module.y")))) == ["module.y.vpc.c"]
    assert modular.owners(Address(VPC, "a", "2")) == []


@pytest.mark.parametrize(
    ("address", "message", "name"),
    [
        (Address(VPC, "a", "1"), "", "vpc.a[1]"),
        (Address(VPC, "a", "2"), "", "vpc.a[2]"),
        (Address(VPC, "c"), "Creating", None),
        (Address(VPC, "c"), f"module.y.{VPC}.c: Creating", "module.y.vpc.c"),
        (Address(VPC, "b"), f"module.gone.{VPC}.b: Destroying", None),
        (Address(VPC, "b"), f"{VPC}.b: Creating", "vpc.b"),
        (None, f"{VPC}.b: no quota", "vpc.b"),
    ],
)
def test_an_event_has_one_owner_or_none(modular, address, message, name):
    assert name_of(modular.owner_of_event(StackEvent("", "ERROR", address, message))) == name


@pytest.mark.parametrize(
    ("message", "name"),
    [
        (f"Error: {VPC}.b is wrong\n\n  with {VPC}.a[1],\n  on main.tf line 1", "vpc.a[1]"),
        (f'on main.tf line 5, in resource "{VPC}" "b":\n 5: name = {VPC}.a[0].name', "vpc.b"),
        (f"on main.tf line 5:\n 5: name = {VPC}.a[0].name", "vpc.b"),
        ("main.tf:2,3-8: Unsupported argument", "vpc.a[0]"),
        (f"data.{VPC}.b found nothing", None),
        (f"with data.{VPC}.b,\n on main.tf line 999", None),
        ("The quota is used up.", None),
    ],
)
def test_an_error_points_at_its_subject(message, name):
    assert name_of(Placement(terraform(ROOT).submission).named_in(message)) == name


def test_a_blueprints_owners_are_its_elements():
    submission = three_tier().submission
    placement, lines = Placement(submission), submission.body.splitlines()
    line = lines.index('resource "huaweicloud_rds_instance" "database" {') + 2
    assert placement.named_in(f"on main.tf line {line}:").key == "database"
    event = StackEvent("", "DELETION_COMPLETE", Address("huaweicloud_compute_instance", "web_b", "7"), "")
    assert placement.owner_of_event(event) == ("web-b", "web-b", True)


def test_events_and_statuses_are_plain_lines():
    address = Address(VPC, "a", "0")
    assert event_text(StackEvent("", "CREATION_COMPLETE", address, "…"), "web") == "web: Created"
    assert (
        event_text(StackEvent("", "UPDATE_FAILED", address, "no\n\x1bquota")) == f"{address}: Update failed: no quota"
    )
    assert event_text(StackEvent("", "LOG", None, "Ran with password=S3cret!x")) == "Ran with password=******"
    assert (status_text("ROLLBACK_COMPLETE"), status_text("NEW\aONE")) == ("Failed, and rolled back", "NEW ONE")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs tzset")
def test_times_are_local(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CST-8")
        time.tzset()
        times = list(
            map(local_time, ["2026-01-01T20:00:00Z", "2026-01-01T20:00:00", "soon", "", "9999-12-31T23:00:00Z"])
        )
    time.tzset()
    assert times == ["2026-01-02 04:00:00", "2026-01-02 04:00:00", "soon", "", "9999-12-31T23:00:00Z"]
