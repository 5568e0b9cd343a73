"""Reads each --var-file of `diff` in a version's own copy, so that a changed file of values is a change."""

from pathlib import Path

from designer.cli.common import reporting_errors
from designer.cli.inputs import read_var_files
from designer.i18n import tr
from designer.model.protocols import Project, Texts


def files_in(paths: list[Path], own: Project | None, other: Project | None, notes: list[str]) -> Texts:
    """The files for a version on disk. One in the other version's folder stands for its twin. Raises Failure."""
    found = []
    for path in paths:
        twin = _twin(path, own, other)
        if twin == path or twin.exists() or not path.exists():
            found.append(twin)
        else:
            notes.append(tr("There is no {path}, so that version is read without it.", path=twin))
    return read_var_files(found)


def files_at(paths: list[Path], revision: str, template: Path, notes: list[str]) -> Texts:
    """The files as they were at a revision. Raises Failure."""
    from designer.text.files.git import NotInRevision, text_at

    texts = {}
    for path in reversed(dict.fromkeys(reversed(paths))):  # one that is named twice counts at its last place
        with reporting_errors(path):
            try:
                texts[str(path)] = text_at(path, revision, template)
            except NotInRevision:
                message = tr("There is no {path} at {revision}, so the old version is read without it.")
                notes.append(message.format(path=path, revision=revision))
    return texts


def _twin(path: Path, own: Project | None, other: Project | None) -> Path:
    if not (own and own.directory and other and other.directory):
        return path
    real = path.parent.resolve() / path.name  # a link to a shared file belongs to its own folder
    own_folder, other_folder = own.directory.resolve(), other.directory.resolve()
    is_own = real.is_relative_to(own_folder) and own_folder.is_relative_to(other_folder)  # one may lie in the other
    if is_own or not real.is_relative_to(other_folder):
        return path
    return own.directory / real.relative_to(other_folder)
