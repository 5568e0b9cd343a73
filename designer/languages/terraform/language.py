"""Terraform as a `Language`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from designer.languages.terraform.config.file_names import CONFIGURATION_SUFFIXES, VARIABLES_SUFFIXES
from designer.languages.terraform.transaction import not_editable
from designer.model.findings import Finding, Rule
from designer.model.protocols import Model, Project, Starter, Target, Texts
from designer.model.schema import ElementType


class TerraformLanguage:
    """Terraform configurations. All but this module loads on first use, for a quick start."""

    name = "terraform"
    title = "Terraform"
    suffixes = (*CONFIGURATION_SUFFIXES, *VARIABLES_SUFFIXES)
    export_suffixes = ()
    common_types = ()
    is_tree = True
    targets: Sequence[Target] = ("rfs",)
    has_regions = False
    is_editable = False

    @property
    def rules(self) -> Mapping[str, Rule]:
        from designer.languages.terraform.checks.rules import RULES

        return RULES

    def open(self, path: Path) -> Project:
        from designer.languages.terraform.project import open_project

        return open_project(path)

    def new_texts(self) -> Texts:
        return {"main.tf": ""}

    def starters(self) -> list[Starter]:
        return []

    def element_types(self) -> list[ElementType]:
        return []

    def read(self, texts: Texts, previous: Model | None = None) -> Model:
        from designer.languages.terraform.model import TerraformModel
        from designer.languages.terraform.reader import Reader

        return TerraformModel(Reader(), texts, previous)

    def read_clip(self, text: str) -> Model:
        raise not_editable()

    def checker(self, target: Target | None = None) -> "TerraformChecker":
        return TerraformChecker(target)


class TerraformChecker:
    """The checks, for models."""

    def __init__(self, target: Target | None) -> None:
        self._target = target

    def check(self, model: Model) -> list[Finding]:
        from designer.languages.terraform.model import TerraformModel

        assert isinstance(model, TerraformModel)
        return model.check(self._target)
