"""Reads each --var-file of `diff` in a version's own copy, so that a changed file of values is a change."""

from pathlib import Path

from designer.cli.common import reporting_errors
from designer.cli.inputs import read_var_files
from designer.i18n import tr
from designer.model.protocols import Project, Texts


def files_in(paths: list[Path], own: Project | None, other: Project | None, notes: list[str], read: Texts) -> Texts:
    """The files for a version on disk. One in the other version's folder stands for its twin. Raises Failure.

    Those of the other version, in `read`, are not read again, because a pipe gives its text only once.
    """
    texts: dict[str, str] = {}
    for path in _distinct(paths):
        twin = _twin(path, own, other)
        texts.pop(str(twin), None)
        if str(twin) in read:
            texts[str(twin)] = read[str(twin)]
        elif twin == path or twin.exists() or not path.exists():
            texts.update(read_var_files([twin]))
        else:
            notes.append(tr("There is no {path}, so that version is read without it.", path=twin))
    return texts


def files_at(paths: list[Path], revision: str, template: Path, notes: list[str], read: Texts) -> Texts:
    """The files as they were at a revision. `read` has them as they are now. Raises Failure."""
    from designer.text.files.git import NotInRevision, disk_notice, file_at

    texts, from_disk = {}, []
    for path in _distinct(paths):
        if not path.is_file():  # a pipe
            texts[str(path)] = read[str(path)]
            continue
        with reporting_errors(path):
            try:
                texts[str(path)], is_from_disk = file_at(path, revision, template)
            except NotInRevision:
                message = tr("There is no {path} at {revision}, so the old version is read without it.")
                notes.append(message.format(path=path, revision=revision))
                continue
        if is_from_disk:
            from_disk.append(str(path))
    if from_disk:
        notes.append(disk_notice(from_disk))
    return texts


def _distinct(paths: list[Path]) -> list[Path]:
    """One that is named twice counts at its last place."""
    return list(dict.fromkeys(reversed(paths)))[::-1]


def _twin(path: Path, own: Project | None, other: Project | None) -> Path:
    if not (own and own.directory and other and other.directory):
        return path
    real = path.parent.resolve() / path.name  # a link to a shared file belongs to its own folder
    own_folder, other_folder = own.directory.resolve(), other.directory.resolve()
    is_own = real.is_relative_to(own_folder) and own_folder.is_relative_to(other_folder)  # one may lie in the other
    if is_own or not real.is_relative_to(other_folder):
        return path
    return own.directory / real.relative_to(other_folder)
