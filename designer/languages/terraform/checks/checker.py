"""Runs all the checks on a configuration, and gives each problem its severity."""

from collections.abc import Iterable, Iterator

from designer.i18n import tr
from designer.languages.terraform.checks.declarations import check_declaration
from designer.languages.terraform.checks.module_tree import check_module_tree
from designer.languages.terraform.checks.references import ReferenceChecker
from designer.languages.terraform.checks.rfs import check_rfs, is_for_rfs
from designer.languages.terraform.checks.rules import RULES
from designer.languages.terraform.checks.secrets import check_secrets
from designer.languages.terraform.checks.structure import check_structure
from designer.languages.terraform.checks.suppressions import suppressed_in
from designer.languages.terraform.checks.type_rules import check_type_rules
from designer.languages.terraform.checks.validators import validate
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.locations import Locations, without_range
from designer.languages.terraform.config.module import Module
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.model.findings import Finding
from designer.model.protocols import Target
from designer.rules.suppressions import Suppressions
from designer.rules.table import make_finding


def check_template(defaults: Evaluation, target: Target | None) -> list[Finding]:
    """The findings for any inputs. `defaults` is the complete evaluation with the stored ones."""
    return _findings(defaults, _for_any_inputs(defaults), target)


def check_deployment(evaluation: Evaluation) -> list[Finding]:
    """The findings for the inputs of one complete evaluation."""
    return _findings(evaluation, _evaluated_problems(evaluation), None)


def _findings(evaluation: Evaluation, evaluated: Iterable[Problem], target: Target | None) -> list[Finding]:
    analysis, configuration = evaluation.analysis, evaluation.configuration
    problems = list(_static_problems(analysis))
    covered = {without_range(problem.path) for problem in problems if problem.rule != "deprecated"}
    missing = {(*problem.path, problem.message) for problem in problems if problem.rule == "missing-property"}
    for problem in evaluated:
        path = without_range(problem.path)
        is_repeated = (len(path) > 1 and path in covered) or (*path[:-1], problem.message) in missing
        if not is_repeated:
            problems.append(problem)
    problems += check_secrets(analysis)
    if target == "rfs" or is_for_rfs(configuration):
        problems += check_rfs(evaluation)
    if evaluation.limit:
        problems.append(evaluation.limit)
    findings = [
        make_finding(RULES, each.rule, _message(each), each.path, certain=each.is_certain)
        for each in _distinct(problems)
    ]
    if not evaluation.limit:
        findings += _type_rule_findings(evaluation, problems)
    suppressions = Suppressions(suppressed_in(configuration), RULES, lambda path: path[:1])
    findings = [*suppressions.filter(findings), *suppressions.unknown_rules()]
    locations, order = Locations(configuration), {name: index for index, name in enumerate(configuration.files)}

    def position(finding: Finding) -> tuple[int, int]:
        span = locations.span_of(finding.path)
        return order[span.file], span.start

    return sorted(findings, key=position)


def _type_rule_findings(evaluation: Evaluation, problems: list[Problem]) -> list[Finding]:
    """The findings of the type rules, without the host bits that one of the schema's validators has refused."""
    invalid = {problem.path for problem in problems if problem.rule == "invalid-value"}
    return [each for each in check_type_rules(evaluation) if each.rule != "host-bits" or each.path not in invalid]


def _distinct(problems: list[Problem]) -> Iterable[Problem]:
    """One problem for each mistake in the text, however many instances have it."""
    distinct: dict[object, Problem] = {}
    for problem in problems:
        is_on_block = len(problem.path) < 2 or isinstance(problem.path[-1], int)  # which may lack several things
        message = problem.message if is_on_block else ""
        distinct.setdefault((problem.rule, problem.path, message), problem)
    return distinct.values()


def _static_problems(analysis: Analysis) -> Iterator[Problem]:
    """What is wrong whatever the values are."""
    configuration = analysis.configuration
    of_module = {module: list(_module_problems(analysis, module)) for module in configuration.modules.values()}
    for node in configuration.nodes:
        for problem in of_module[node.module]:
            yield problem._replace(path=(f"{node.prefix}{problem.path[0]}", *problem.path[1:]))
    yield from configuration.problems
    yield from analysis.input_problems
    yield from check_module_tree(analysis)


def _module_problems(analysis: Analysis, module: Module) -> Iterator[Problem]:
    yield from module.problems
    references = ReferenceChecker(module)
    for declaration in module.declarations.values():
        yield from check_structure(declaration)
        yield from check_declaration(declaration, module)
        yield from references.check(declaration)
        if declaration.kind == "variable":
            for problem in analysis.variable(declaration).problems:
                yield problem._replace(path=(declaration.address, *problem.path))


def _evaluated_problems(evaluation: Evaluation) -> list[Problem]:
    problems = [problem for found in evaluation.problems.values() for problem in found]
    for instance in evaluation.instances.values():
        problems += validate(instance)
    return problems


def _for_any_inputs(defaults: Evaluation) -> Iterator[Problem]:
    """The problems that evaluation finds. One that other inputs would avoid is not certain.

    The two further evaluations are lazy, and cover only what has a problem or what the defaults do not reach.
    """
    analysis, items = defaults.analysis, defaults.configuration.items
    if defaults.limit:
        return
    found = _evaluated_problems(defaults)
    suspects = {key for key, problems in defaults.problems.items() if problems}
    suspects |= {str(problem.path[0]) for problem in found}
    static, open_inputs = Evaluation(analysis, None, is_static=True), Evaluation(analysis, None)
    for key, item in items.items():
        if key in suspects or not _is_reached(item, defaults):
            static.require(key)
        if key in suspects:
            open_inputs.require(key)
    always = set()
    for problem in _evaluated_problems(static):
        always.add((problem.rule, problem.path))
        yield problem._replace(is_certain=True, instance="")
    certain = {(problem.rule, problem.path) for problem in _evaluated_problems(open_inputs) if problem.is_certain}
    for problem in found:
        if (problem.rule, problem.path) in always:
            continue
        if (problem.rule, problem.path) in certain or RULES[problem.rule].severity != "error":
            yield problem
        elif problem.rule in ("invalid-default", "invalid-input"):
            yield problem._replace(is_certain=False)
        else:
            message = tr("With the variables' present values: {problem}", problem=problem.message)
            yield problem._replace(message=message, is_certain=False)


def _is_reached(item: Item, evaluation: Evaluation) -> bool:
    """Whether an evaluation has surely seen all of a declaration."""
    if not evaluation.scopes_of(item) or 0 in evaluation.repeats.get(item.key, ()):
        return False
    return not any(use.path[-1] == "for_each" and len(use.path) > 1 for use in item.node.module.uses(item.declaration))


def _message(problem: Problem) -> str:
    """The message, with the instance that has the problem where its position does not tell."""
    instance = problem.instance
    if "[" in instance or (instance.startswith("module.") and instance.count(".") > 1):
        return f"{problem.message} ({instance})"
    return problem.message
