"""A configuration as a `Model`."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from designer.i18n import tr
from designer.languages.terraform.checks.checker import check_deployment
from designer.languages.terraform.config import names
from designer.languages.terraform.config.locations import Locations, without_range
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.inputs import given_inputs
from designer.languages.terraform.evaluation.planner import plan
from designer.languages.terraform.graph.elements import TerraformElement
from designer.languages.terraform.graph.graph import TerraformGraph
from designer.languages.terraform.graph.subtitles import subtitle_of
from designer.languages.terraform.reader import Reader
from designer.languages.terraform.revision import Revision
from designer.languages.terraform.transaction import LayoutTransaction, not_editable
from designer.languages.terraform.values import LimitExceeded
from designer.layout import Boxes
from designer.model.editor import EditorSupport
from designer.model.export import Export
from designer.model.findings import Finding
from designer.model.forms import FormSupport
from designer.model.plan import InputError, Plan
from designer.model.protocols import Model, PortInfo, Position, Span, Target, Texts, Transaction, Usage
from designer.model.schema import ElementType
from designer.text import KeyPath, LimitError, Refused
from designer.text.lines import Lines


class TerraformModel:
    """Adapts a configuration to the `Model` protocol, which documents these methods."""

    has_layout = False

    def __init__(self, reader: Reader, texts: Texts, previous: Model | None = None) -> None:
        """Parses the texts. Raises ReadError."""
        self._reader = reader
        self.revision: Revision = reader.read(
            texts, previous.revision if isinstance(previous, TerraformModel) else None
        )
        self._analysis, self._configuration = self.revision.analysis, self.revision.configuration
        self._locations = Locations(self._configuration)
        self._lines: dict[str, Lines] = {}
        self.texts = dict(texts)

    @property
    def defaults(self) -> Evaluation:
        return self.revision.defaults

    @property
    def graph(self) -> TerraformGraph:
        return self.revision.graph

    @property
    def suffix(self) -> str:
        return ".tf.json" if next(iter(self.texts)).endswith(".json") else ".tf"

    @cached_property
    def forms(self) -> FormSupport:
        from designer.languages.terraform.forms import TerraformForms

        return TerraformForms(self.defaults)

    @cached_property
    def editor(self) -> EditorSupport:
        from designer.languages.terraform.editor import TerraformEditor

        return TerraformEditor(self._configuration, self._locations)

    def begin(self, saved: Texts | None = None, answers: Mapping[str, str] = {}) -> Transaction:
        return LayoutTransaction(self)

    def check(self, target: Target | None) -> list[Finding]:
        return self.revision.findings(target)

    # Paths

    def span_of(self, path: KeyPath) -> Span:
        return self._locations.span_of(path)

    def position_of(self, path: KeyPath) -> Position:
        file, start, _ = self.span_of(path)
        if file not in self._lines:
            self._lines[file] = Lines(self.texts[file])
        return Position(file, *self._lines[file].position(start))

    def path_at(self, file: str, offset: int) -> KeyPath:
        return self._locations.path_at(file, offset)

    def label_of(self, path: KeyPath, with_indexes: bool = False) -> str:
        return names.label_of(self._configuration, path)

    def declaration_of(self, path: KeyPath) -> KeyPath:
        return path[:1]

    def element_at(self, path: KeyPath) -> TerraformElement | None:
        """A variable, local or output of a module belongs to the module's element."""
        item = self._configuration.item_at(path)
        if item is None:
            return None
        return self.graph.elements.get(item.key) or self.graph.elements.get(item.node.key)

    def follow_path(self, path: KeyPath, previous: Model) -> KeyPath | None:
        return path if self.has(path[:1]) else None

    def surroundings(self, path: KeyPath) -> object:
        return self.has(path[:1])

    # Names

    def definition_at(self, path: KeyPath) -> KeyPath | None:
        return names.definition_at(self._configuration, self._locations, path)

    def has(self, path: KeyPath) -> bool:
        found = self._locations.find(without_range(path))
        return found is not None and found[2]

    def usages(self, declaration: KeyPath) -> list[Usage]:
        return self._usages.get(str(declaration[0]), [])

    # Links and nesting

    def ports(self, key: str) -> list[PortInfo]:
        return []

    def why_not_link(self, source: str, port: str, target: str) -> str:
        return str(not_editable())

    def can_hold(self, container: str, element_type: ElementType | None) -> bool:
        return False

    def joining_port(self, key: str, container: str) -> str | None:
        return None

    # Drawing

    def subtitle(self, key: str) -> str:
        return subtitle_of(self.graph.elements[key], self.defaults)

    def dangling(self, key: str) -> tuple[str, ...]:
        return names.missing_elements(self._configuration.items[key])

    def changed_since(self, previous: Model) -> Collection[str]:
        assert isinstance(previous, TerraformModel)
        return self.revision.changed_since(previous.revision)

    def stored_boxes(self, previous: Model | None = None) -> Boxes:
        return {}

    # Output

    def copy(self, keys: Iterable[str], boxes: Boxes) -> str:
        raise not_editable()

    def plan(
        self, inputs: dict[str, str], region: str | None, var_files: Texts | None = None
    ) -> tuple[Plan, list[Finding]]:
        evaluation = self.defaults
        if given := given_inputs(self._configuration, inputs, var_files or {}):
            evaluation = Evaluation(self._analysis, self._analysis.stored_inputs | given).require_all()
        for name in given:
            for problem in evaluation.problems.get(f"var.{name}", ()):
                if not problem.path:
                    raise InputError(name, evaluation.display.without_known_secrets(problem.message))
        self._check_limits(evaluation)
        try:
            return plan(evaluation), check_deployment(evaluation)
        except LimitExceeded as error:
            raise LimitError(str(error), file=next(iter(self.texts))) from None

    def check_limits(self) -> None:
        self._check_limits(self.defaults)

    def _check_limits(self, evaluation: Evaluation) -> None:
        if stop := evaluation.limit or self._configuration.endless_call:
            file, start, _ = self.span_of(stop.path)
            raise LimitError(stop.message, self.texts[file], start, file)

    def export(self, suffix: str) -> Export:
        raise Refused(tr("Terraform can be exported only as a picture."))

    @cached_property
    def _usages(self) -> dict[str, list[Usage]]:
        return names.usages_by_key(self._configuration)
