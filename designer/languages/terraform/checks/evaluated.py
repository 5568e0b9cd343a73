"""The problems that only evaluation finds, and whether they depend on the inputs."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.checks.rules import RULES
from designer.languages.terraform.checks.type_rules import check_type_rules
from designer.languages.terraform.checks.type_rules.runner import rivals_of
from designer.languages.terraform.checks.validators import validate
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.syntax import Block
from designer.model.findings import Severity

_ABOUT_A_VALUE = ("invalid-default", "invalid-input")


def problems_of(evaluation: Evaluation) -> list[Problem]:
    """The problems of all that has been evaluated."""
    if evaluation.limit:
        return []

    def validate_all(key: str) -> Iterator[Problem]:
        for instance in evaluation.instances_of.get(key, ()):
            yield from validate(instance)

    keys = evaluation.keys
    problems = [problem for found in filter(None, map(evaluation.problems.get, keys)) for problem in found]
    problems += evaluation.memo.collect("validators", keys, validate_all)
    return problems if evaluation.is_static else problems + check_type_rules(evaluation)


def problems_for_any_inputs(defaults: Evaluation) -> list[Problem]:
    """The problems with the stored inputs, and in what those do not reach. One that other inputs avoid is not certain.

    The two further evaluations are lazy, so a template with no mistake and nothing switched off does not pay for them.
    """
    if defaults.limit:
        return []
    found = problems_of(defaults)
    errors = [problem for problem in found if RULES[problem.rule].severity is Severity.ERROR]
    suspects = {str(problem.path[0]) for problem in errors}
    items = defaults.configuration.items
    suspects.update(
        defaults.memo.collect("doubts", items, lambda key: () if _is_settled(items[key], defaults) else (key,))
    )
    if not suspects:
        return found
    static = defaults.without_inputs([key for key in items if key in suspects], is_static=True)
    if errors:  # a conflict needs the other party too
        suspects |= rivals_of(suspects, defaults)
    open_inputs = defaults.without_inputs([key for key in items if key in suspects], is_static=False)
    problems = [problem._replace(is_certain=True, instance="") for problem in problems_of(static)]
    known = {(problem.rule, problem.path) for problem in problems}
    with_open_inputs = [problem for problem in problems_of(open_inputs) if (problem.rule, problem.path) not in known]
    certain = {(problem.rule, problem.path) for problem in with_open_inputs if problem.is_certain}
    for problem in found:
        if (problem.rule, problem.path) in certain or RULES[problem.rule].severity is not Severity.ERROR:
            problems.append(problem)
        elif (problem.rule, problem.path) not in known:
            problems.append(_for_these_inputs(problem))
    known |= {(problem.rule, problem.path) for problem in found}
    unreached = [problem for problem in with_open_inputs if (problem.rule, problem.path) not in known]
    return problems + [problem._replace(is_certain=False) for problem in unreached]


def _for_these_inputs(problem: Problem) -> Problem:
    if problem.is_certain and problem.rule not in _ABOUT_A_VALUE:
        problem = problem._replace(message=tr("With the variables' present values: {problem}", problem=problem.message))
    return problem._replace(is_certain=False)


def _is_settled(item: Item, evaluation: Evaluation) -> bool:
    """Whether an evaluation has surely seen all of a declaration, and could evaluate it."""
    if evaluation.problems.get(item.key) or not evaluation.scopes_of(item) or 0 in evaluation.repeats.get(item.key, ()):
        return False
    return not _has_dynamic_blocks(item.declaration.block)


def _has_dynamic_blocks(block: Block) -> bool:
    return any(nested.type == "dynamic" or _has_dynamic_blocks(nested) for nested in block.blocks)
