"""A new element starts with values that the cloud still accepts."""

import pytest

from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.catalog import catalog
from designer.text import walk
from tests.aos.edits.written import add_element

WITHDRAWN_DISK_TYPES = ("SATA", "sata", "COMMON", "HIGH", "co-p1", "uh-l1")


def new_properties(kind):
    blueprint, name = add_element(read_blueprint(NEW_TEXT), kind)
    return blueprint.elements[name].properties


@pytest.mark.parametrize("kind", catalog().palette(), ids=lambda kind: kind.key)
def test_no_disk_starts_with_a_withdrawn_type(kind):
    found = [path for path, value in walk(new_properties(kind)) if value in WITHDRAWN_DISK_TYPES]
    assert found == []


def test_a_health_check_times_out_before_the_next_probe():
    properties = new_properties(catalog().elements["ULB.Healthmonitor"])
    assert properties["timeout"] < properties["delay"]
