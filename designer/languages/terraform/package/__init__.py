"""Packages a configuration as a zip for Resource Formation Service (RFS)."""

from designer.languages.terraform.package.package import package

__all__ = ["package"]
