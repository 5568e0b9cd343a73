"""Compares two versions of a blueprint as RFS would: by comparing their Terraform exports."""

from designer.languages.aos.comparison.comparer import compare

__all__ = ["compare"]
