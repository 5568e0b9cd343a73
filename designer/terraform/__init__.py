"""A blueprint as Terraform, for Resource Formation Service (RFS)."""

from designer.terraform.export import Export, to_terraform
from designer.terraform.report import Omission

__all__ = ["Export", "Omission", "to_terraform"]
