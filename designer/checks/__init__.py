"""Finds a blueprint's mistakes before the cloud does."""

from designer.checks.checker import Checker, check, check_plan
from designer.checks.finding import Finding, Fix
from designer.checks.literals import value_problem
from designer.checks.rules import RULES

__all__ = ["RULES", "Checker", "Finding", "Fix", "check", "check_plan", "value_problem"]
