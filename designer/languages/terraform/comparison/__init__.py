"""Compares two evaluations as Terraform would plan the second, with the first deployed."""

from designer.languages.terraform.comparison.comparer import compare
from designer.languages.terraform.comparison.reporting import Side

__all__ = ["Side", "compare"]
