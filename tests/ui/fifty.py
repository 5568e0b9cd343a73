"""A design of about fifty elements, with the names that people give: three starters in one template."""

import json
import re

from tests.samples import ROOT, blueprint_in

STARTERS = ROOT / "resources" / "starters"


def fifty_elements(folder):
    """The blueprint's text, as JSON."""
    merged = blueprint_in(STARTERS / "2-three-tier.yaml").data
    merged = {key: value for key, value in merged.items() if key != "metadata"}
    for starter in "3-cce-cluster.yaml", "4-function-triggers.yaml":
        text = (STARTERS / starter).read_text(encoding="utf-8")
        for name in blueprint_in(STARTERS / starter).elements.keys() & merged["node_templates"].keys():
            place = r"(?m)(^  |node: |get_reference: |get_attribute: \[)"
            text = re.sub(rf"{place}{name}(?![\w-])", rf"\g<1>other-{name}", text)
        (copy := folder / starter).write_text(text, encoding="utf-8")
        data = blueprint_in(copy).data
        for section in "inputs", "node_templates":
            merged[section] = {**merged[section], **data.get(section, {})}
    return json.dumps(merged, indent=2)
