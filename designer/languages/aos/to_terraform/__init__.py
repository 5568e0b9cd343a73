"""Exports a blueprint as Terraform, for Resource Formation Service (RFS)."""

from designer.languages.aos.to_terraform.export import Export, to_terraform
from designer.languages.aos.to_terraform.report import Omission

__all__ = ["Export", "Omission", "to_terraform"]
