"""Terraform's network and security rules: resources/provider/rules.yaml, and the targets of curated links."""

from designer.languages.terraform.checks.type_rules.runner import check_type_rules

__all__ = ["check_type_rules"]
