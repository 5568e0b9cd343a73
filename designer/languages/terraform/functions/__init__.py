"""Terraform's built-in functions, except `try` and `can`, which take expressions."""

from designer.languages.terraform.functions.calls import FUNCTIONS, call
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.project_files import ProjectFiles
from designer.languages.terraform.functions.signatures import Function, Parameter

__all__ = ["FUNCTIONS", "CallContext", "Function", "Parameter", "ProjectFiles", "call"]
