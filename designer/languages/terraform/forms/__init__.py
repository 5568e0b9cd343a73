"""Terraform's forms."""

from designer.languages.terraform.forms.support import TerraformForms

__all__ = ["TerraformForms"]
