"""A Terraform project as it was at a git revision."""

from pathlib import Path

from designer.i18n import tr
from designer.languages.terraform.config.file_names import is_configuration
from designer.languages.terraform.model import TerraformModel
from designer.languages.terraform.project import TerraformProject, open_package, open_project
from designer.model.protocols import Model, Project, Texts
from designer.text import files
from designer.text.files import git


class EarlierProject:
    """A project in a `GitFolder`. Its notice grows as files are read that git does not have."""

    package_root = "."

    def __init__(self, folder: git.GitFolder, directory: Path, named: str) -> None:
        self._folder = folder
        self._project = TerraformProject(folder, directory, directory, named)
        self.path, self.directory = self._project.path, directory

    @property
    def notice(self) -> str:
        return f"{self._project.notice} {self._folder.notice()}".strip()

    def texts(self, edited: Texts | None = None) -> Texts:
        return self._project.texts(edited)

    def read(self, texts: Texts, previous: Model | None = None) -> TerraformModel:
        return self._project.read(texts, previous)


def open_revision(path: Path, revision: str) -> Project:
    """As `Language.open_revision`."""
    if not path.is_dir() and files.is_package(path):
        return open_package(path, git.bytes_at(path, revision))
    directory, named = (path.parent, path.name) if path.is_file() or is_configuration(path.name) else (path, "")
    folder = git.folder_at(directory, revision, is_configuration)
    if named not in folder.files_in("."):
        if is_configuration(named) and open_project(path).path == path:  # it is a template by itself
            raise git.NotInRevision(tr("It does not exist at the revision {name}.", name=revision), path)
        named = ""
    return EarlierProject(folder, directory, named)
