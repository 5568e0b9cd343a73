"""The choices of an argument that has a pick-list."""

from collections.abc import Sequence
from functools import partial

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import VALUE, Declaration
from designer.languages.terraform.edits import images
from designer.languages.terraform.forms.context import FormContext
from designer.languages.terraform.forms.pick_lists import literals_of, network_uses, place_of, subject_at
from designer.languages.terraform.forms.results import value_at
from designer.languages.terraform.values import Sequence as ValueList
from designer.languages.terraform.values import Value
from designer.languages.terraform.writing.source import quoted
from designer.model.findings import Edit
from designer.model.forms import Choice
from designer.model.pick_lists import Subject, has_account, pick_list, public_images
from designer.model.pick_lists.cloud_values import cloud_values
from designer.text import KeyPath


def literal_choices(
    context: FormContext, item: Item, path: str, subject: Subject, allowed: Sequence[str] = ()
) -> list[Choice]:
    """The values for the argument at a dotted path."""
    own_type, text_at = item.declaration.type, partial(_text_at, context, item)
    engine = text_at(("db", 0, "type")) if own_type and subject.family == "rds" else ""
    place = place_of(own_type, path, text_at) if own_type and has_account() else None
    return pick_list(subject, context.used_values, engine, allowed, place)


def network_choices(context: FormContext, item: Item, path: str, subject: Subject) -> list[Choice]:
    """The account's VPCs or subnets. The uses of a variable or a local tell which of a subnet's ids it is."""
    declaration, module = item.declaration, item.node.module
    if declaration.kind == "module" and (child := item.node.children.get(declaration.address)):
        subject = next(network_uses(child.module, f"var.{path}"), subject)
    elif declaration.type is None:
        address = f"var.{declaration.name}" if declaration.kind == "assignment" else declaration.address
        subject = next(network_uses(module, address), subject)
    return literal_choices(context, item, path, subject)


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


def image_lookups(context: FormContext, item: Item, path: KeyPath) -> list[Choice]:
    """The public images, for an argument that takes an id. Choosing one writes its lookup."""
    title = tr("Set {name}", name=path[-1])
    looked_up = {text_of(each.block, "name") for each in images.lookups_in(item.node.module)}
    return [
        Choice(image, tr("adds a lookup"), edit=Edit(title, images.use_public_image, (path, image)))
        for image in public_images(context.used_values.region(_text_at(context, item, ("region",))))
        if image not in looked_up
    ]


def _text_at(context: FormContext, item: Item, steps: KeyPath) -> str:
    """The text that an argument evaluates to, or the first in its list, or ''."""
    value = value_at(context.evaluation, item, steps)[0]
    if isinstance(value, ValueList):
        value = next(iter(value), None)
    return value if isinstance(value, str) else ""
