"""Where Save As puts the files of a tree."""

import os
from collections.abc import Mapping
from pathlib import Path

from designer.i18n import tr
from designer.model.protocols import Texts
from designer.text import files
from designer.ui.document.tracked_file import TrackedFile


def paths_in(folder: Path, texts: Texts, tracked: Mapping[str, TrackedFile]) -> dict[str, Path]:
    """The path of each file in a folder. Raises FileError if one would lie outside it, or replace another file."""
    paths = {name: folder / name for name in texts}
    real_folder = os.path.realpath(folder)
    for name, path in paths.items():
        real_path, file = Path(os.path.realpath(path)), tracked[name]
        if not real_path.is_relative_to(real_folder):
            message = tr(
                "{name} would lie outside that folder. Copy the files in your file manager instead.", name=name
            )
            raise files.FileError(message)
        is_ours = file.path and Path(os.path.realpath(file.path)) == real_path and file.external_text is None
        if not is_ours and files.has_other_content(path, texts[name]):
            raise files.FileError(tr("{name} already exists there. Choose another folder.", name=name))
    return paths
