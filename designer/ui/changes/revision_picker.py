"""The picker of a git revision."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from designer.i18n import tr
from designer.text.files.git import GitError, RecentRevision, recent_revisions
from designer.text.files.git_repository import repository_of
from designer.ui.background import run_in_background
from designer.ui.changes.baselines import GitRevision, path_in_git
from designer.ui.document import Storage
from designer.ui.icons import icon
from designer.ui.picker import Option, Picker

_ICONS = {"commit": "source-commit", "branch": "source-branch", "tag": "tag-outline"}


def revision_picker(parent: QWidget, storage: Storage, choose: Callable[[GitRevision], object]) -> Picker:
    """HEAD, the template's recent commits, the branches and the tags. Raises Refused or GitError."""
    path, others = path_in_git(storage), [file.path for file in storage.files.values() if file.path]
    revisions = run_in_background(partial(recent_revisions, path, others), storage.document.size)

    def option(name: str, title: str, detail: str, icon_name: str) -> Option:
        return Option(title, detail, partial(choose, GitRevision(name)), icon(icon_name))

    def listed(revision: RecentRevision) -> Option:
        title = f"{revision.name}  {revision.subject}" if revision.kind == "commit" else revision.name
        return option(revision.name, title, f"{revision.time.astimezone():%Y-%m-%d}", _ICONS[revision.kind])

    def typed(text: str) -> Option | None:
        """A text that finds something in the list is a search, unless git knows it: `v1` is not `v1.2`."""
        is_search = any(all(word in each.title.casefold() for word in text.casefold().split()) for each in options)
        if is_search and (text in {each.name for each in revisions} or not _is_revision(path, text)):
            return None
        return option(text, text, tr("As typed"), "pencil-outline")

    options = [option("HEAD", "HEAD", tr("The last commit"), _ICONS["commit"]), *map(listed, revisions)]
    return Picker(parent, tr("Choose a revision, or type one"), options, option_for=typed)


def _is_revision(path: Path, text: str) -> bool:
    try:
        repository_of(path)[0].commit(text)
    except GitError:
        return False
    return True
