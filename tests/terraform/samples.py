"""Terraform configurations for tests. `files` is {file name: indented text}, or the text of main.tf alone."""

from pathlib import Path
from textwrap import dedent

from designer.languages.terraform.project import TerraformProject
from designer.text.files import MemoryFolder


def texts_of(files):
    named = {"main.tf": files} if isinstance(files, str) else files
    return {name: dedent(text).lstrip("\n") for name, text in named.items()}


def model_of(files):
    """The model of some files, read as a folder is: with its local modules, .tfvars files and data files."""
    folder = MemoryFolder({name: text.encode() for name, text in texts_of(files).items()})
    project = TerraformProject(folder, Path("project"), None)
    return project.read(project.texts())


def findings_of(files, target=None):
    return model_of(files).check(target)


def write_files(folder, files):
    """Writes the files into a folder on the disk, and returns that."""
    for name, text in texts_of(files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder
