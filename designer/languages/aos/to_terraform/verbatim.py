"""The export of some elements for a comparison. It holds the inputs' values and the secrets, and is never written."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from designer.languages.aos.blueprint import Blueprint, Element, is_pseudo_input
from designer.languages.aos.blueprint.secrets import NoSecrets
from designer.languages.aos.to_terraform.export import build_blocks
from designer.languages.aos.to_terraform.hcl.tree import Block
from designer.languages.aos.to_terraform.hcl.writer import write_block
from designer.languages.aos.to_terraform.mappings import type_mappings
from designer.languages.aos.to_terraform.mappings.narrowing import Narrowed
from designer.languages.aos.to_terraform.report import Report
from designer.text import KeyPath, as_map


class VerbatimExport(NamedTuple):
    """A Terraform text, with what ties it to its blueprint."""

    text: str
    resources: dict[str, Block]  # by address
    omitted: list[KeyPath]  # the entries that are left out, or that a variable stands in for


def verbatim_export(
    blueprint: Blueprint, given: dict[str, Any], parts: Mapping[str, Narrowed | None]
) -> VerbatimExport:
    """`parts` has the elements to export, each with the part of its mapping if that is enough.

    An element with an error is exported too, as far as it can be, so that it does not seem to be deleted.
    """
    inputs = {}
    for name, declaration in blueprint.inputs.items():
        inputs[name] = {key: value for key, value in as_map(declaration).items() if key in ("type", "default")}
        if name in given:
            inputs[name]["default"] = given[name]
    elements = {key: _entry(entry, parts[key]) for key, entry in blueprint.section("element").items() if key in parts}
    mappings = {key: part.mapping for key, part in parts.items() if part}
    data = {**blueprint.data, "inputs": inputs, "node_templates": elements, "policies": {}, "outputs": {}}
    report = Report()
    blocks = build_blocks(Blueprint(blueprint.source, blueprint, data), NoSecrets(), report, mappings)
    pseudo_inputs = {(name.partition(".")[2],): value for name, value in given.items() if is_pseudo_input(name)}
    omitted = [omission.path for omission in report.omissions]
    omitted += (each.path for key in elements if _is_not_created(each := blueprint.elements[key]))
    for block in blocks:
        if block.stands_for in pseudo_inputs:
            block.arguments["default"] = pseudo_inputs[block.stands_for]
        omitted += filter(None, [block.stands_for])
        block.comment = ""
        block.arguments.pop("depends_on", None)
    resources = {block.address: block for block in blocks if block.type == "resource"}
    return VerbatimExport("\n".join(map(write_block, blocks)), resources, omitted)


def _is_not_created(element: Element) -> bool:
    return element.type_key in type_mappings() and bool(type_mappings()[element.type_key].existing)


def _entry(written: Any, part: Narrowed | None) -> Any:
    if part is None:
        return written
    properties = {name: value for name, value in as_map(written.get("properties")).items() if name in part.properties}
    return {**written, "properties": properties, "requirements": []}
