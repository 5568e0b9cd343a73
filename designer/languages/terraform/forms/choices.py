"""The choices of an argument that has a pick-list."""

from collections.abc import Sequence

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import VALUE, Declaration
from designer.languages.terraform.edits import images
from designer.languages.terraform.forms.context import FormContext
from designer.languages.terraform.forms.pick_lists import literals_of, subject_at
from designer.languages.terraform.forms.results import value_at
from designer.languages.terraform.values import Sequence as ValueList
from designer.languages.terraform.values import Value
from designer.languages.terraform.writing.source import quoted
from designer.model.findings import Edit
from designer.model.forms import Choice
from designer.model.pick_lists import Subject, UsedValues, pick_list
from designer.model.pick_lists.cloud_values import cloud_values
from designer.text import KeyPath


def literal_choices(context: FormContext, item: Item, subject: Subject, allowed: Sequence[str]) -> list[Choice]:
    has_engine = subject.family == "rds" and item.declaration.type is not None
    engine = value_at(context.evaluation, item, ("db", 0, "type"))[0] if has_engine else ""
    return pick_list(subject, context.used_values, engine if isinstance(engine, str) else "", allowed)


def additions(attribute: syntax.Attribute | None, value: Value | None, zones: Sequence[Choice]) -> list[Choice]:
    """For a list of zones in brackets, the same list with one more zone of its region, such as a standby's."""
    if attribute is None or attribute.code.is_json or not isinstance(attribute.code.root, syntax.TupleConstructor):
        return []
    sources = [attribute.code.text[each.start : each.end] for each in attribute.code.root.items]
    listed = [each for each in value if isinstance(each, str)] if isinstance(value, ValueList) else []
    region_of = cloud_values().region_of
    region = region_of(listed[0]) if listed else ""
    others = [zone for zone in zones if region and region_of(zone.text) == region and zone.text not in listed]
    return [zone._replace(text=f"[{', '.join([*sources, quoted(zone.text)])}]") for zone in others]


def reference_choice(context: FormContext, item: Item, source: str, subject: Subject) -> Choice | None:
    """The choice of a variable, a local or an element that has a value of the subject. None for any other."""
    declaration = item.node.module.declarations.get(source)
    if declaration is None or declaration.kind not in ("variable", "local"):
        return None
    name = "default" if declaration.kind == "variable" else VALUE
    if subject_at(declaration, name) != subject or context.secrets.parts_of(item.node.prefix + source):
        return None
    return Choice(f"={source}", context.mask(", ".join(literals_of(declaration.block.attributes.get(name)))))


def link_choice(context: FormContext, item: Item, source: str) -> Choice:
    """The choice of a link. That of an image's lookup shows the image."""
    target: Declaration | None = item.node.module.declarations.get(source.rpartition(".")[0])
    is_lookup = target is not None and target.block.labels[0] == images.LOOKUP
    return Choice(f"={source}", context.mask(text_of(target.block, "name")) if target and is_lookup else "")


def image_lookups(item: Item, path: KeyPath) -> list[Choice]:
    """The public images, for an argument that takes an id. Choosing one writes its lookup."""
    title = tr("Set {name}", name=path[-1])
    return [
        Choice(image.text, tr("adds a lookup"), edit=Edit(title, images.use_public_image, (path, image.text)))
        for image in pick_list(Subject("image name"), UsedValues())
        if not images.lookups_of(item.node.module, image.text)
    ]
