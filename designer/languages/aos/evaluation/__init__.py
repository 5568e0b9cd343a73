"""Offline evaluation of a blueprint's functions and conditions."""

from designer.languages.aos.evaluation.inputs import InputError
from designer.languages.aos.evaluation.planner import Plan, plan

__all__ = ["InputError", "Plan", "plan"]
