"""Whether a link ends at the right kind of element, and takes the right id from it."""

from collections.abc import Sequence

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import Scope, label
from designer.model.schema import Property
from designer.model.values import Unknown
from designer.text import KeyPath

_NEUTRON_ID = "neutron_subnet_id"


def check_target(scope: Scope, element: Element, spec: Property, value: Unknown, path: KeyPath, certain: bool) -> None:
    """Any element may hand on an id through an attribute of another name, as a node pool does with `clusterId`."""
    target = scope.node(value.element)
    if target is None or target.type is None or element.type is None:
        return
    certain = certain and "link" not in spec.uncertain
    attribute = value.attribute or "refID"
    if target.type.key not in spec.link:
        if attribute in ("refID", "refName", _NEUTRON_ID) and target.type.key not in element.type.targets:
            is_settled = "relations" not in element.type.partial or spec.type.startswith("HuaweiCloud.")
            check_type_of(scope, target, spec.link, label(path), path, certain and is_settled)
    elif {attribute, spec.by or "refID"} == {"refID", _NEUTRON_ID}:
        if spec.by == _NEUTRON_ID:
            message = tr("{name} takes the subnet's neutron_subnet_id, and this is its network id. Use get_attribute.")
            right: object = {"get_attribute": [target.name, _NEUTRON_ID]}
        else:
            message = tr("{name} takes the subnet's network id, and this is its neutron_subnet_id. Use get_reference.")
            right = {"get_reference": target.name}
        fix = fixes.setting(tr("Use the subnet's other id"), path, right)
        scope.report("wrong-subnet-id", message.format(name=label(path)), path, fix, certain)


def check_type_of(scope: Scope, target: Element, types: Sequence[str], name: str, path: KeyPath, certain: bool) -> None:
    if types and target.type and target.type.key not in types:
        message = tr("{name} takes {types}, and {target} is of the type {type}. Point it at another element.")
        message = message.format(name=name, types=" / ".join(types), target=target.name, type=target.type.key)
        scope.report("wrong-target", message, path, certain=certain)
