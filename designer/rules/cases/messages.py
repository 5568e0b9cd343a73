"""Says when a finding happens, and what was not tried."""

from collections.abc import Collection

from designer.i18n import tr
from designer.model.findings import Finding, Severity
from designer.rules.cases.domains import Domain
from designer.rules.cases.reduction import Causes
from designer.rules.cases.template import Template

_MAX_NAMES, _MAX_VALUES, _MAX_TERMS = 8, 4, 10


def with_causes(finding: Finding, causes: Causes, template: Template) -> Finding:
    """The finding with the inputs that cause it. It is a warning at most, since the user may never give them."""
    domains = template.domains
    choices = {name: domains[name].choices[levels[0]] for name, levels in causes.changed.items()}
    vague = [name for name, choice in choices.items() if choice.is_other and domains[name].is_vague]
    has_several = len(causes.changed) + len(causes.kept) > 1
    terms = [_term(name, causes.changed[name], domains[name], has_several) for name in choices if name not in vague]
    terms += [tr("{name} has some other value", name=name) for name in vague]
    terms += [f"{name} = {domains[name].label(choice)}" for name, choice in causes.kept.items()]
    if len(terms) > _MAX_TERMS:
        terms[_MAX_TERMS:] = ["…"]
    message = (
        tr("{message} This may happen when {condition}.") if vague else tr("{message} This happens when {condition}.")
    )
    return finding._replace(
        severity=Severity.WARNING if finding.severity is Severity.ERROR else finding.severity,
        message=message.format(message=finding.message, condition=tr(" and ").join(terms)),
        fix=None if finding.rule == "subnet-outside-vpc" else finding.fix,  # it renumbers for the default inputs
        case=None if vague else template.case_of(choices),
    )


def untried_message(names: Collection[str], count: int, limit: int) -> str:
    shown = ", ".join(list(names)[:_MAX_NAMES])
    if len(names) > _MAX_NAMES:
        shown = tr("{names} and {count} more", names=shown, count=len(names) - _MAX_NAMES)
    if len(names) == 1:
        message = tr("Not all values of {names} were checked. The limit is {limit} cases for the whole template.")
    else:
        message = tr(
            "Only a sample of the {count} combinations of {names} was checked. "
            "The limit is {limit} cases for the whole template."
        )
    size = f"{count:,}" if count < 10**12 else f"10^{int(count.bit_length() * 0.30103)}"
    return f"{message.format(names=shown, count=size, limit=limit)} {tr('Preview the cases that you will deploy.')}"


def _term(name: str, levels: list[int], domain: Domain, is_one_of_several: bool) -> str:
    """One input's part of the condition, such as `env = prod`."""
    choices = [domain.choices[level] for level in sorted(levels)]
    if choices[-1].is_other:
        excluded = [each for each in domain.compared if each not in choices]
        if not excluded:
            return tr("{name} has any value", name=name)
        terms = [f"{name} != {domain.label(each)}" for each in excluded[:_MAX_TERMS]]
        return tr(" and ").join([*terms, "…"] if len(excluded) > _MAX_TERMS else terms)
    terms = [f"{name} = {domain.label(each)}" for each in choices[:_MAX_VALUES]]
    if len(choices) > _MAX_VALUES:
        terms.append("…")
    text = tr(" or ").join(terms)
    return f"({text})" if is_one_of_several and len(terms) > 1 else text
