"""One element or policy: its keys, type, requirements and targets."""

from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import Element
from designer.languages.aos.catalog import catalog
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.calls import check_untyped
from designer.languages.aos.checks.context import Scope
from designer.languages.aos.checks.manifests import check_manifest
from designer.languages.aos.checks.properties import PropertyCheck
from designer.languages.aos.checks.references import check_dialect, check_references
from designer.languages.aos.checks.security import check_security
from designer.languages.aos.checks.spelling import advised
from designer.languages.aos.checks.subject import Subject
from designer.languages.aos.checks.targets import check_type_of
from designer.model.schema import ElementType
from designer.text import KeyPath, is_scalar

_ELEMENT_KEYS = ("type", "properties", "requirements", "condition", "metadata", "description")
_POLICY_KEYS = (*_ELEMENT_KEYS, "targets")
_GENERAL_REQUIREMENTS = ("dependency", "host", "package")


def check_element(scope: Scope, element: Element) -> None:
    path, data = element.path, element.data
    if not scope.expect(dict, element.written or {}, path):
        return
    holds = scope.evaluator.holds(element.condition)
    scope.expect_keys(data, _POLICY_KEYS if element.is_policy else _ELEMENT_KEYS, path)
    _check_type(scope, element)
    if isinstance(data.get("condition"), dict | list):
        message = tr("condition takes the name of a condition. Define one under conditions.")
        scope.report("wrong-shape", message, (*path, "condition"))
    check_references(scope, element.references, element.condition)
    _check_requirements(scope, element)
    if element.is_policy:
        _check_targets(scope, element)
    scope.dormant = holds is False
    at = (*path, "properties")
    if scope.expect(dict, data.get("properties") or {}, at) and not (scope.dormant and scope.given is not None):
        if element.type:
            PropertyCheck(scope, element).record(element.type, element.properties, at)
            if element.is_kubernetes_object:
                check_manifest(Subject(scope, element, element.type, element.properties, at))
        else:
            check_untyped(scope, element.properties, at)
        check_security(scope, element)


def _check_type(scope: Scope, element: Element) -> None:
    kind, name, path = element.type, element.type_name, (*element.path, "type")
    prefix = scope.blueprint.prefix
    if not name:
        message = tr("{name} needs a type, such as {prefix}.VPC.VPC.", name=element.name, prefix=prefix)
        scope.report("missing-key", message, path)
    elif kind is None:
        bare = name.partition(".")[2] if name.lower().startswith(("huawei", "cloud.")) else name
        guess = scope.guess(bare, "types", catalog().elements)
        guess = guess and f"{prefix}.{guess}"
        advice = tr("Choose one from the palette, or describe it in a type file of your own.")
        message = advised(tr("There is no type {name}.", name=name), guess, advice)
        scope.report("unknown-type", message, path, fixes.respelling(path, guess))
    else:
        check_dialect(scope, name, path)
        if element.is_policy != (kind.shape == "policy"):
            section = "node_templates" if element.is_policy else "policies"
            message = tr("{type} belongs under {section}. Move it there.", type=kind.key, section=section)
            scope.report("unknown-type", message, path, certain=element.is_policy)
        if kind.retiring:
            scope.report(
                "retiring-type", tr("Huawei Cloud is withdrawing {type}. Plan to replace it.", type=name), path
            )


def _check_requirements(scope: Scope, element: Element) -> None:
    entries, path = element.data.get("requirements"), (*element.path, "requirements")
    if scope.expect(list, entries, path):
        for index, entry in enumerate(entries or ()):
            _check_requirement(scope, element, entry, (*path, index))
    if element.is_policy:
        return
    ordered = {use.name for use in element.references if use.via == "requirement"}
    for link, uses in element.links.items():
        if link.target not in ordered and link.target != element.name and scope.node(link.target):
            ordered.add(link.target)
            message = tr("{name} may be created before {target}, which it refers to. Add a requirement on it.")
            fix = fixes.requiring(element.path, element.requirement_name(link), link.target)
            message = message.format(name=element.name, target=link.target)
            scope.report(
                "missing-requirement", message, uses[0].site, fix if isinstance(entries, list | None) else None
            )


def _check_requirement(scope: Scope, element: Element, entry: Any, path: KeyPath) -> None:
    name, spec = next(iter(entry.items())) if isinstance(entry, dict) and len(entry) == 1 else ("", None)
    if not isinstance(spec, dict) or not is_scalar(spec.get("node")):
        message = tr("A requirement has the form `- NAME: {node: ELEMENT}`, with node indented under its name.")
        scope.report("wrong-shape", message, path, certain=not is_scalar(spec))
        return
    path, kind = (*path, name), element.type
    if len(spec) > 1:
        scope.expect_keys(spec, ("node", "relationship"), path)
    if kind is None or name in _GENERAL_REQUIREMENTS:
        return
    if port := kind.ports.get(name):
        is_alone = (element.key, spec["node"], "property", name) not in element.links
        if is_alone and (target := scope.node(str(spec["node"]))):
            certain = "relations" not in kind.partial and not port.leaf.uncertain
            check_type_of(scope, target, port.leaf.link, name, (*path, "node"), certain)
    elif name not in (names := _requirement_names(kind)):
        guess = scope.guess(name, (kind, "requirements"), names)
        if guess or "relations" not in kind.partial:
            statement = tr("{type} has no documented requirement {name}.", type=kind.key, name=name)
            message = advised(statement, guess, tr("Use: {keys}.", keys=", ".join(names)))
            scope.report("unknown-requirement", message, path, fixes.respelling(path, guess, is_key=True))


def _requirement_names(kind: ElementType) -> list[str]:
    return [*dict.fromkeys(port.requirement for port in kind.ports.values()), "dependency"]


def _check_targets(scope: Scope, policy: Element) -> None:
    targets, path = policy.data.get("targets"), (*policy.path, "targets")
    if not targets:
        message = tr("The policy {name} acts on nothing. List elements under targets.", name=policy.name)
        scope.report("missing-key", message, path, certain=targets is None)
    elif scope.expect(list, targets, path):
        for index, name in enumerate(targets):
            if not is_scalar(name):
                scope.report("wrong-shape", tr("A target is the bare name of an element."), (*path, index))
            elif policy.type and (target := scope.node(str(name))):
                check_type_of(scope, target, policy.type.targets, "targets", (*path, index), certain=True)
