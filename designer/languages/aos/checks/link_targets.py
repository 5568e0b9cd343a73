"""Checks that a link points to the right type of element, and reads the right id from it."""

from collections.abc import Sequence

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.blueprint.functions import GET_ATTRIBUTE, GET_REFERENCE
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.model.schema import Property
from designer.model.values import Unknown
from designer.rules.subnet_ids import SubnetIds
from designer.text import KeyPath

_NEUTRON_ID = "neutron_subnet_id"
_SUBNET_IDS = SubnetIds(network=("refID",), neutron=(_NEUTRON_ID,))


def check_link_target(
    context: CheckContext, element: Element, schema: Property, value: Unknown, path: KeyPath, certain: bool
) -> None:
    """Checks a property of `element` whose value is another element's id, name or attribute."""
    target = context.element(value.element)
    if target is None or target.type is None or element.type is None:
        return
    certain = certain and "link" not in schema.uncertain
    attribute = value.attribute or "refID"
    if target.type.key in schema.link:
        if _SUBNET_IDS.correction(attribute, [schema.by or "refID"]):
            _report_wrong_subnet_id(context, schema, target, path, certain)
    # Any element may pass on an id through another attribute, as a node pool does with `clusterId`.
    elif attribute in ("refID", "refName", _NEUTRON_ID) and target.type.key not in element.type.targets:
        is_documented = "relations" not in element.type.partial or schema.type.startswith("HuaweiCloud.")
        check_target_type(context, target, schema.link, short_label(path), path, certain and is_documented)


def check_target_type(
    context: CheckContext, target: Element, types: Sequence[str], name: str, path: KeyPath, certain: bool
) -> None:
    """Reports a target that has none of the `types`. `name` is what refers to it."""
    if types and target.type and target.type.key not in types:
        message = tr("{name} must refer to {types}, but {target} is of type {type}. Choose another element.")
        message = message.format(name=name, types=" / ".join(types), target=target.name, type=target.type.key)
        context.report("wrong-target", message, path, certain=certain)


def _report_wrong_subnet_id(
    context: CheckContext, schema: Property, subnet: Element, path: KeyPath, certain: bool
) -> None:
    correct: object
    if schema.by == _NEUTRON_ID:
        message = tr("{name} must be the subnet's neutron_subnet_id, not its network ID. Use get_attribute.")
        correct = {GET_ATTRIBUTE: [subnet.name, _NEUTRON_ID]}
    else:
        message = tr("{name} must be the subnet's network ID, not its neutron_subnet_id. Use get_reference.")
        correct = {GET_REFERENCE: subnet.name}
    fix = fixes.set_value(tr("Use the correct subnet ID"), path, correct)
    context.report("wrong-subnet-id", message.format(name=short_label(path)), path, fix, certain)
