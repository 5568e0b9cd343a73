"""Joins the files of a root module into one text that means the same."""

from designer.i18n import tr
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.file_names import is_override
from designer.text import Refused


def one_text(configuration: Configuration) -> str:
    """Raises Refused, with the reason why no text would mean the same."""
    if len(configuration.nodes) > 1:
        raise Refused(tr("The design has local modules, which cannot go into one text."))
    files = configuration.root.module.files
    if len(files) == 1:
        return files[0].text
    for file in files:
        if is_override(file.name) or file.name.endswith(".json"):
            raise Refused(tr("{file} cannot be joined with the other files into one text.", file=file.name))
    return "\n".join(file.text if file.text.endswith("\n") else f"{file.text}\n" for file in files if file.text)
