"""Exports a blueprint as Terraform, for Resource Formation Service (RFS)."""

from designer.languages.aos.to_terraform.export import to_terraform

__all__ = ["to_terraform"]
