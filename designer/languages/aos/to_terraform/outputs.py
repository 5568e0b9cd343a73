"""Builds the `output` blocks."""

from collections.abc import Iterator

from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.to_terraform.hcl.tree import Attribute, Block, Symbol, Untranslatable, Value, walk
from designer.languages.aos.to_terraform.report import Report
from designer.languages.aos.to_terraform.translator import Context, Translator
from designer.text import as_map, scalar_text
from designer.text.hcl.identifiers import Namespace


def output_blocks(blueprint: Blueprint, translator: Translator, report: Report) -> Iterator[Block]:
    """A block for each output that can be translated."""
    labels = Namespace().allocate_all(blueprint.outputs)
    for name, declaration in blueprint.outputs.items():
        if report.has_error("outputs", name):
            continue
        output = as_map(declaration)
        try:
            value = translator.translate_fully(output.get("value"), Context(("outputs", name, "value")))
        except Untranslatable as error:
            report.omit(("outputs", name), str(error))
            continue
        block = Block("output", (labels[name],), origin=("outputs", name))
        if description := scalar_text(output.get("description")):
            block.arguments["description"] = description
        block.arguments["value"] = value
        block.sources = {argument: [(*block.origin, argument)] for argument in block.arguments}
        yield block


def mark_sensitive_outputs(
    outputs: list[Block], resources: list[Block], local_values: dict[str, Value], sensitive_variables: set[str]
) -> None:
    """Mark each output that depends on a sensitive variable.

    Terraform tracks sensitive values through locals and resource arguments, and rejects an unmarked output.
    """
    definitions = {f"local.{name}": value for name, value in local_values.items()}
    for resource in resources:
        definitions |= {f"{resource.address}.{name}": value for name, value in resource.arguments.items()}
    for output in outputs:
        if not sensitive_variables.isdisjoint(_dependencies(output, definitions)):
            output.arguments["sensitive"] = True


def _dependencies(value: Value, definitions: dict[str, Value]) -> set[str]:
    """The variables, locals and attributes that `value` depends on, directly or indirectly."""
    seen: set[str] = set()
    stack = [value]
    while stack:
        for node in walk(stack.pop()):
            if isinstance(node, Symbol | Attribute):
                name = node.name if isinstance(node, Symbol) else f"{node.address}.{node.name}"
                if name not in seen:
                    seen.add(name)
                    stack.append(definitions.get(name))
    return seen
