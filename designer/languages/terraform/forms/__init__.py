"""Terraform's forms, which show a configuration and do not edit it."""

from designer.languages.terraform.forms.support import TerraformForms

__all__ = ["TerraformForms"]
