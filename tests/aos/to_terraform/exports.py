"""Functions that make and inspect exports."""

import json
import re
from pathlib import Path

from designer.languages.aos.blueprint import read_blueprint
from designer.languages.aos.blueprint.labels import label_of
from designer.languages.aos.to_terraform import to_terraform
from tests.samples import blueprint_in, blueprint_of

EVERY_TYPE = blueprint_in(Path(__file__).with_name("every_type.yaml"))


def export_of(sections):
    return to_terraform(blueprint_of(sections))


def export_of_data(data):
    return to_terraform(
        read_blueprint(json.dumps({"tosca_definitions_version": "huaweicloud_tosca_version_1_0"} | data))
    )


def places(export):
    return [label_of(omission.path) or "blueprint" for omission in export.omissions]


def lines_of(export, *labels):
    """The lines of one block, without their alignment."""
    head = " ".join(f'"{label}"' for label in labels)
    body = re.search(rf"(?ms)^\w+ {re.escape(head)} \{{\n(.*?)^\}}", export.text)[1]
    return [" ".join(line.split()) for line in body.splitlines() if line]
