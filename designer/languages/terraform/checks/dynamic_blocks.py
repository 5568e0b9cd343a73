"""Decides whether a mistake in a `dynamic` block's content is certain. Terraform evaluates that only for an item."""

from collections.abc import Iterator

from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.instances import Arguments
from designer.languages.terraform.values import Tuple, unmarked
from designer.text import KeyPath

_OF_EXPRESSIONS = (
    *("unknown-element", "unknown-input", "unknown-attribute", "unknown-function", "function-shape"),
    *("bad-index", "wrong-type", "invalid-expression", "invalid-value"),
)


def downgrade_unexpanded(problems: list[Problem], evaluation: Evaluation, any_inputs: bool) -> list[Problem]:
    """The problems, with those of content that may have no items as not certain."""
    items = evaluation.configuration.items
    keys = {str(each.path[0]) for each in problems if _content_of(each) and items[str(each.path[0])].declaration.type}
    if not keys:
        return problems
    evaluations = [evaluation]
    if any_inputs:
        evaluations = [Evaluation(evaluation.analysis, None, is_static=True), Evaluation(evaluation.analysis, None)]
    expanded: set[KeyPath] = set()
    for each in evaluations:
        for key in keys:
            each.require(key)
            for instance in each.instances_of.get(key, ()):
                expanded.update(_block_paths(instance.arguments))

    def is_skipped(problem: Problem) -> bool:
        content = _content_of(problem)
        return bool(content) and content[0] in keys and content not in expanded

    return [each._replace(is_certain=False) if is_skipped(each) else each for each in problems]


def _content_of(problem: Problem) -> KeyPath:
    """The path of the innermost content that a wrong expression lies in, or ()."""
    path = problem.path
    if "content" in path and problem.rule in _OF_EXPRESSIONS:
        for end in range(len(path) - 1, 4, -1):
            if path[end - 2 : end] == ("content", 0):
                return path[:end]
    return ()


def _block_paths(arguments: Arguments) -> Iterator[KeyPath]:
    yield arguments.path
    for value in map(unmarked, arguments.values()):
        if type(value) is not Tuple:
            continue
        for block in value:
            if type(block) is Arguments:
                yield from _block_paths(block)
