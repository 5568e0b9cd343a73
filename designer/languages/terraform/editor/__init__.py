"""What the text editor needs to know about Terraform."""

from designer.languages.terraform.editor.support import TerraformEditor

__all__ = ["TerraformEditor"]
