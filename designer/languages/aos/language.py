"""AOS as a `Language`."""

from collections.abc import Mapping
from pathlib import Path

from designer.i18n import tr
from designer.languages.aos.blueprint import NEW_TEXT, read_blueprint
from designer.languages.aos.catalog import catalog
from designer.languages.aos.model import AosModel
from designer.languages.aos.starters import starters
from designer.languages.aos.unconverted import why_not_converted
from designer.model.changes import Comparison
from designer.model.findings import Rule
from designer.model.protocols import Checker, Language, Model, Starter, Target, Texts, Version
from designer.model.schema import ElementType, TypeMark
from designer.text import ReadError, files

_NEW_FILE = "blueprint.yaml"


class AosLanguage:
    """AOS blueprints, each one YAML or JSON file. The checks and the edits load on first use, for a quick start."""

    name = "aos"
    suffixes = (".yaml", ".yml", ".json")
    export_suffixes = (".tf", ".zip")
    common_types = (
        *("VPC.VPC", "VPC.Subnet", "ECS.CloudServer", "ULB.LoadBalancer"),
        *("RDS.MySQL", "DCS.Redis", "OBS.Bucket", "VPC.SecurityGroup", "VPC.EIP"),
    )
    is_tree = False
    targets = ()
    can_store_layout = True
    has_regions = True

    def __init__(self, terraform: Language) -> None:
        """`terraform` reads a blueprint's export, to compare it or to submit it."""
        self._terraform = terraform
        own = "to_terraform", "comparison"
        self.comparison_modules = *terraform.comparison_modules, *(f"designer.languages.aos.{name}" for name in own)

    @property
    def title(self) -> str:
        return tr("AOS blueprint")

    @property
    def rules(self) -> Mapping[str, Rule]:
        from designer.languages.aos.checks import RULES

        return RULES

    def open(self, path: Path) -> "AosProject":
        return AosProject(self, path)

    def open_revision(self, path: Path, revision: str) -> "AosProject":
        from designer.text.files.git import bytes_at

        return AosProject(self, path, bytes_at(path, revision))

    def new_texts(self) -> Texts:
        return {_NEW_FILE: NEW_TEXT}

    def starters(self) -> list[Starter]:
        return starters()

    def palette_types(self) -> list[ElementType]:
        return catalog().palette()

    def element_types(self) -> list[ElementType]:
        return catalog().palette()

    def mark_of(self, element_type: ElementType) -> TypeMark | None:
        reason = why_not_converted(element_type.key)
        return TypeMark(tr("AOS only"), reason) if reason else None

    def read(self, texts: Texts, previous: Model | None = None) -> AosModel:
        ((file, text),) = texts.items()
        try:
            blueprint = read_blueprint(text, AosModel.blueprint_of(previous) if previous else None)
        except ReadError as error:
            error.file = file
            raise
        return AosModel(file, blueprint, self._terraform)

    def read_clip(self, text: str) -> AosModel:
        from designer.languages.aos.edits import read_clip

        return AosModel(_NEW_FILE, read_clip(text))

    def checker(self, target: Target | None = None) -> Checker:
        from designer.languages.aos import checks
        from designer.languages.aos.cases.template import BlueprintTemplate
        from designer.rules.cases.checker import TemplateChecker
        from designer.rules.cases.template import CaseCache

        defaults, cases = checks.Checker(), CaseCache[checks.Checker]()
        return TemplateChecker(
            self.name, lambda model: BlueprintTemplate(AosModel.blueprint_of(model), defaults, cases)
        )

    def compare(self, old: Version, new: Version) -> Comparison:
        from designer.languages.aos.comparison import compare

        return compare(old, new, self._terraform)


class AosProject:
    """One blueprint, in a file or in a package. `content` stands in for the file on disk."""

    notice = ""
    package_root = "."

    def __init__(self, language: AosLanguage, path: Path, content: bytes | None = None) -> None:
        self._language, self._content = language, content
        self.path = path
        self.directory = None if files.is_package(path) else path.parent

    def texts(self, edited: Texts | None = None) -> Texts:
        try:
            return edited or {self.path.name: files.read(self.path, self._content)}
        except ReadError as error:
            error.file = self.path.name
            raise

    def read(self, texts: Texts, previous: Model | None = None) -> AosModel:
        return self._language.read(texts, previous)
