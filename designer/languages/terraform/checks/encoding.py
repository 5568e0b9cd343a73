"""Checks how the files are encoded."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.problems import Problem
from designer.text.lines import BOM


def check_byte_order_marks(configuration: Configuration, is_for_rfs: bool) -> Iterator[Problem]:
    """Reports each JSON file that has one, at its first declaration. We read such a file, and Terraform does not."""
    marked = {
        name for name, file in configuration.files.items() if name.endswith(".json") and file.text.startswith(BOM)
    }
    if not marked:
        return
    for key, _, declaration in configuration.items.values():
        if (name := declaration.parts[0].file) in marked:
            marked.remove(name)
            message = tr(
                "Terraform does not accept the byte order mark of {file}. Save it as UTF-8 without one.", file=name
            )
            yield Problem("rfs-forbidden" if is_for_rfs else "syntax", message, (key,), is_certain=is_for_rfs)
