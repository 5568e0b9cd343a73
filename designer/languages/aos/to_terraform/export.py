"""Puts the template together."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, Blueprint
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.to_terraform.addresses import Addresses
from designer.languages.aos.to_terraform.functions import Site, Translator
from designer.languages.aos.to_terraform.hcl import Attribute, Block, Symbol, Value, names_in, parts_of
from designer.languages.aos.to_terraform.mappings import PROVIDER
from designer.languages.aos.to_terraform.names import Names
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.languages.aos.to_terraform.report import Omission, Report, place_of
from designer.languages.aos.to_terraform.resources import Resources
from designer.languages.aos.to_terraform.selection import Selection
from designer.languages.aos.to_terraform.variables import Variables
from designer.languages.aos.to_terraform.writer import comment, written
from designer.text import as_map, is_scalar, to_text
from designer.text.yaml.tree import MERGE_KEY

_RFS_PROVIDER = {"source": f"huawei.com/provider/{PROVIDER}", "version": ">= 1.70.1"}
_LARGEST_INLINE = 51_200
_SECTIONS = {"tosca_definitions_version", "description", "metadata", *SECTION_OF.values()}


class Export(NamedTuple):
    text: str  # with the omissions and the notes in a comment at the top
    omissions: list[Omission]  # where there are any, the text is only a part of the blueprint
    notes: list[str]


def to_terraform(blueprint: Blueprint) -> Export:
    report = Report(blueprint)
    for key in (key for key, section in blueprint.data.items() if key not in _SECTIONS and section):
        report.omit((key,), tr("This section is not part of the language."))
    for path in blueprint.source.repeated_keys:
        if path[-1] != MERGE_KEY:
            report.note(tr("{place} is written twice, and only the last is exported.", place=place_of(path)))
    secrets, blocks = secrets_of(blueprint), _blocks(blueprint, report)
    for block in blocks:
        block.comment = secrets.redacted(block.comment)
        if block.type in ("variable", "output") and "description" in block.arguments:
            block.arguments["description"] = secrets.redacted(block.arguments["description"])
    body = "\n".join(map(written, blocks))
    if len(body.encode()) > _LARGEST_INLINE:
        report.note(tr("The template is larger than 50 KB, so RFS takes it only from an OBS bucket."))
    omissions, notes = list(report.omissions), list(report.notes)
    description = blueprint.data.get("description")
    lines = secrets.redacted(to_text(description)).replace("##", "\n").splitlines() if is_scalar(description) else []
    paragraphs = [
        _listed(tr("This export is partial. It leaves out:"), [f"{item.place}: {item.reason}" for item in omissions]),
        "".join(map(comment, lines)),
        _listed(tr("Before you deploy:"), notes),
        body,
    ]
    return Export("\n".join(filter(None, paragraphs)), omissions, notes)


def _blocks(blueprint: Blueprint, report: Report) -> list[Block]:
    secrets = secrets_of(blueprint)
    variables = Variables(blueprint, secrets, report)
    translator = Translator(blueprint, secrets, variables, report)
    selection = Selection(blueprint, translator.conditions, report)
    translator.addresses = Addresses(selection.elements, variables, report)
    resources = list(Resources(blueprint, selection, translator, variables, report).blocks())
    outputs = list(_outputs(blueprint, translator, report))
    definitions = {f"local.{name}": value for name, value in translator.locals.items()}
    definitions |= {f"{block.address}.{name}": value for block in resources for name, value in block.arguments.items()}
    for output in outputs:
        if _is_sensitive(output, definitions, variables.sensitive):
            output.arguments["sensitive"] = True
    used = _names_reached([*resources, *outputs], translator.locals)
    kept = {name: value for name, value in translator.locals.items() if f"local.{name}" in used}
    rest = [*([Block("locals", (), kept)] if kept else []), *resources, *outputs]
    translator.addresses.note_existing(used)
    settings = Block("terraform", blocks=[Block("required_providers", (), {PROVIDER: _RFS_PROVIDER})])
    return [settings, *variables.blocks(used), *rest]


def _names_reached(blocks: list[Block], locals_: dict[str, Value]) -> set[str]:
    """The names that the blocks use, directly or through locals."""
    used = names_in(blocks)
    for name, value in reversed(locals_.items()):  # each comes after those that it uses
        if f"local.{name}" in used:
            used |= names_in(value)
    return used


def _outputs(blueprint: Blueprint, translator: Translator, report: Report) -> Iterator[Block]:
    names = Names().for_all(blueprint.outputs)
    for name in (name for name in blueprint.outputs if not report.has_error("outputs", name)):
        output = as_map(blueprint.outputs[name])
        try:
            value = translator.whole(output.get("value"), Site(("outputs", name, "value")))
        except Untranslatable as lost:
            report.omit(("outputs", name), str(lost))
            continue
        description = output.get("description")
        described = {"description": to_text(description)} if is_scalar(description) and description != "" else {}
        yield Block("output", (names[name],), described | {"value": value})


def _is_sensitive(value: Value, definitions: dict[str, Value], sensitive: set[str]) -> bool:
    """Terraform follows a secret through locals and arguments, and refuses an output that does not own up to it."""
    seen: set[str] = set()
    waiting = [value]
    while waiting:
        for part in parts_of(waiting.pop()):
            if isinstance(part, Symbol | Attribute):
                name = part.name if isinstance(part, Symbol) else f"{part.address}.{part.name}"
                waiting += [] if name in seen else [definitions.get(name)]
                seen.add(name)
    return not seen.isdisjoint(sensitive)


def _listed(heading: str, items: list[str]) -> str:
    return comment(heading) + "".join(comment(item, bullet="- ") for item in items) if items else ""
