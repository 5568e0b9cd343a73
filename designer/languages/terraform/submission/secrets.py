"""Finds the secrets in the texts that are sent. No comment suppresses one, and no message quotes one."""

from collections.abc import Collection, Iterator

from designer.languages.terraform.checks.secrets import check_secrets
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.model.export import Omission


def literal_secrets(analysis: Analysis, given: Collection[str]) -> Iterator[Omission]:
    for problem in check_secrets(analysis):
        yield Omission(problem.path, problem.message)
