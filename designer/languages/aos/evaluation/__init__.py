"""Offline evaluation of a blueprint's functions and conditions."""

from designer.languages.aos.evaluation.planner import plan
from designer.model.plan import InputError, Plan

__all__ = ["InputError", "Plan", "plan"]
