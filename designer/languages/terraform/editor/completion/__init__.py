"""Completion. It offers names, and values from the schemas, but never a value from the files: that may be a secret."""

from designer.languages.terraform.editor.completion.completer import complete_file, complete_value

__all__ = ["complete_file", "complete_value"]
