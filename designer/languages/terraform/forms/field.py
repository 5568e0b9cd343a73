"""A field of a Terraform form."""

from collections.abc import Sequence
from dataclasses import dataclass

from designer.i18n import tr
from designer.languages.terraform.transaction import not_editable
from designer.model.forms import Action, EditorKind, FieldState, Menu, ParsedText
from designer.text import KeyPath

_MAX_LINE = 48  # characters; a longer text gets an editor that wraps


@dataclass(frozen=True)
class TerraformField:
    """Implements `Field`, which documents these members. Its texts have their secrets masked already."""

    path: KeyPath
    title: str = ""
    text: str = ""
    result: str = ""
    tag: str = ""
    help_lines: Sequence[str] = ()
    state: FieldState = "set"
    is_required: bool = False
    members: Sequence["TerraformField"] | None = None  # of a group

    is_secret = False
    add_title = ""
    input_action = None

    @property
    def key(self) -> KeyPath:
        return self.path[1:] if len(self.path) > 1 else (self.title,)

    @property
    def name(self) -> str:
        return self.title

    @property
    def description(self) -> str:
        return self.help_lines[0] if self.help_lines else ""

    @property
    def editor(self) -> EditorKind:
        if self.members is not None:
            return "group"
        if "\n" in self.text:
            return "code"
        return "text" if len(self.text) > _MAX_LINE else "line"

    @property
    def text_path(self) -> KeyPath:
        return self.path

    @property
    def placeholder(self) -> str:
        return "" if self.state == "set" else tr("not set")

    @property
    def is_listed(self) -> bool:
        return self.state == "set" or self.is_required

    def choices(self) -> list[str]:
        return []

    def parse(self, text: str) -> ParsedText:
        raise not_editable()

    def as_code(self) -> "TerraformField":
        return self

    def children(self) -> Sequence["TerraformField"]:
        return self.members or ()

    def add_menu(self) -> Menu:
        return []

    def menu(self) -> Menu:
        return [[Action(tr("Show in the text"), reveals=self.path, icon="code-braces")]]
