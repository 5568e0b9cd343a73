"""Whether each name that is used is defined, and will be there when it is needed."""

from collections.abc import Iterable

from designer.i18n import tr, translatable
from designer.languages.aos.blueprint import PSEUDO_INPUTS, Element, Reference, is_pseudo_input
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import Scope
from designer.languages.aos.checks.spelling import advised
from designer.model.schema import UNSET
from designer.text import KeyPath

_UNKNOWN = {
    "element": (translatable("There is no element {name}."), translatable("Add it, or point at another.")),
    "input": (translatable("There is no input {name}."), translatable("Declare it under inputs.")),
    "map": (translatable("There is no map {name}."), translatable("Add it under mappings.")),
    "condition": (translatable("There is no condition {name}."), translatable("Define it under conditions.")),
}


def check_references(scope: Scope, references: Iterable[Reference], condition: str = "") -> None:
    """`condition` is that of the element that makes them."""
    blueprint = scope.blueprint
    conditional: dict[Element, list[Reference]] = {}
    for use in references:
        if use.kind == "element":
            if target := scope.node(use.name):
                if use.attribute:
                    _check_attribute(scope, use, target)
                if target.condition and target.condition != condition:
                    conditional.setdefault(target, []).append(use)
            else:
                _report_unknown(scope, use)
            continue
        if use.kind == "input":
            scope.verdict.inputs.add(use.name)
        if use.kind == "input" and is_pseudo_input(use.name):
            check_dialect(scope, use.name, use.path)
        elif use.name not in blueprint.section(use.kind):
            _report_unknown(scope, use)
    for target, uses in conditional.items():
        _check_conditional(scope, target, uses, condition)


def check_dialect(scope: Scope, name: str, path: KeyPath) -> None:
    prefix, (own, _, rest) = scope.blueprint.prefix, name.partition(".")
    if own != prefix:
        message = tr("This blueprint's version writes {right}, not {name}.", right=f"{prefix}.{rest}", name=name)
        scope.report("mixed-dialect", message, path, fixes.respelling(path, f"{prefix}.{rest}"))


def _report_unknown(scope: Scope, use: Reference) -> None:
    if use.name == UNSET:
        scope.report("unset-value", tr("This still reads unset. Choose what it refers to."), use.path)
        return
    names = [scope.blueprint.section(use.kind)]
    if use.kind == "input":
        names.append(dict.fromkeys(f"{scope.blueprint.prefix}.{name}" for name in PSEUDO_INPUTS))
    scope.verdict.facts.add(("names", use.kind))
    guess = scope.guess(use.name, use.kind, (name for part in names for name in part))
    guess = "" if use.kind == "element" and use.path[:2] == ("node_templates", guess) else guess
    statement, advice = _UNKNOWN[use.kind]
    fix = fixes.respelling(use.path, guess) or (fixes.declaring(use.name) if use.kind == "input" else None)
    scope.report(f"unknown-{use.kind}", advised(tr(statement, name=use.name), guess, tr(advice)), use.path, fix)


def _check_attribute(scope: Scope, use: Reference, target: Element) -> None:
    kind = target.type
    if kind is None or use.attribute in kind.outputs:
        return
    is_partial = "outputs" in kind.partial
    guess = scope.guess(use.attribute, (kind, "outputs"), kind.outputs)
    if is_partial and guess.lower() != use.attribute.lower():
        return
    advice = tr("Its outputs are: {names}.", names=", ".join(kind.outputs) or tr("none"))
    statement = tr("{type} has no output {name}, so this is empty.", type=kind.key, name=use.attribute)
    path = (*use.path[:-1], 1)
    scope.report("unknown-attribute", advised(statement, guess, advice), path, fixes.respelling(path, guess))


def _check_conditional(scope: Scope, target: Element, uses: list[Reference], condition: str) -> None:
    """A reference under cond_if is taken to be guarded, and its requirement with it."""
    exposed = [use for use in uses if use.via != "requirement" and "cond_if" not in use.site]
    if not exposed and any(use.via != "requirement" for use in uses):
        return
    holds, target_holds = scope.evaluator.holds(condition), scope.evaluator.holds(target.condition)
    if holds and target_holds is False:
        message = tr("With these inputs {name} is skipped, as {condition} fails, and this needs it.")
    elif not condition and not (target_holds and scope.given is not None):
        message = tr("{name} exists only if {condition} holds, and this always needs it.")
    else:
        return
    advice = tr("Give both the same condition, or use cond_if.")
    message = f"{message.format(name=target.name, condition=target.condition)} {advice}"
    scope.report("conditional-target", message, (exposed or uses)[0].path)
