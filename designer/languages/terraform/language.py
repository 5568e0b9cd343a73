"""Terraform as a `Language`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from designer.i18n import tr
from designer.languages.terraform.config.file_names import CONFIGURATION_SUFFIXES, VARIABLES_SUFFIXES
from designer.languages.terraform.starters import starters
from designer.model.changes import Comparison
from designer.model.findings import Rule
from designer.model.protocols import Checker, Model, Project, Starter, Target, Texts, Version
from designer.model.schema import ElementType, TypeMark

_NEW_PROVIDERS = """\
terraform {
  required_providers {
    huaweicloud = {
      # RFS needs this source. To run Terraform or OpenTofu yourself, use "huaweicloud/huaweicloud".
      source  = "huawei.com/provider/huaweicloud"
      version = ">= 1.70.1"
    }
  }
}

provider "huaweicloud" {
  region = var.region
}
"""
_NEW_VARIABLES = """\
variable "region" {
  description = "The region to deploy in."
  type        = string
  default     = "ap-southeast-3"
}
"""


class TerraformLanguage:
    """Terraform configurations. All but this module loads on first use, for a quick start."""

    name = "terraform"
    title = "Terraform"
    suffixes = (*CONFIGURATION_SUFFIXES, *VARIABLES_SUFFIXES)
    export_suffixes = (".zip",)
    common_types = tuple(
        f"huaweicloud_{name}"
        for name in (
            *("vpc", "vpc_subnet", "compute_instance", "elb_loadbalancer"),
            *("rds_instance", "dcs_instance", "obs_bucket", "networking_secgroup", "vpc_eip"),
        )
    )
    comparison_modules = tuple(
        f"designer.languages.terraform.{name}"
        for name in (
            *("values", "syntax", "schema", "config.configuration", "functions", "evaluation.evaluation"),
            *("checks.checker", "model", "comparison", "writing", "forms", "deployment"),
        )
    )
    is_tree = True
    targets: Sequence[Target] = ("rfs",)
    can_store_layout = False
    has_regions = False

    @property
    def rules(self) -> Mapping[str, Rule]:
        from designer.languages.terraform.checks.rules import RULES

        return RULES

    def open(self, path: Path) -> Project:
        from designer.languages.terraform.project import open_project

        return open_project(path)

    def open_revision(self, path: Path, revision: str) -> Project:
        from designer.languages.terraform.earlier_project import open_revision

        return open_revision(path, revision)

    def new_texts(self) -> Texts:
        return {"main.tf": "", "providers.tf": _NEW_PROVIDERS, "variables.tf": _NEW_VARIABLES}

    def starters(self) -> list[Starter]:
        return starters()

    def palette_types(self) -> list[ElementType]:
        from designer.languages.terraform.palette import curated_types

        return curated_types()

    def element_types(self) -> list[ElementType]:
        from designer.languages.terraform.palette import all_types

        return all_types()

    def mark_of(self, element_type: ElementType) -> TypeMark | None:
        if element_type.key.startswith("data."):
            return TypeMark("data", tr("A data source reads what exists already, and creates nothing."))
        return None

    def read(self, texts: Texts, previous: Model | None = None) -> Model:
        from designer.languages.terraform.model import TerraformModel
        from designer.languages.terraform.reader import Reader

        return TerraformModel(Reader(), texts, previous)

    def read_clip(self, text: str) -> Model:
        from designer.languages.terraform.model import read_clip

        return read_clip(text)

    def checker(self, target: Target | None = None) -> Checker:
        from designer.languages.terraform.cases.template import CaseState, ConfigurationTemplate
        from designer.languages.terraform.model import TerraformModel
        from designer.rules.cases.checker import TemplateChecker
        from designer.rules.cases.template import CaseCache

        cases = CaseCache[CaseState]()

        def template_of(model: Model) -> ConfigurationTemplate:
            assert isinstance(model, TerraformModel)
            return ConfigurationTemplate(model, target, cases)

        return TemplateChecker(self.name, template_of)

    def compare(self, old: Version, new: Version) -> Comparison:
        from designer.languages.terraform.model import TerraformModel

        assert isinstance(new.model, TerraformModel)
        return new.model.compare(old, new)
