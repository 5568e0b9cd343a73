"""The field of a value that varies by environment: a group with one editor for each."""

from collections.abc import Sequence

from designer.i18n import tr
from designer.model.environments import environment_path
from designer.model.findings import EditOfPaths
from designer.model.forms import Action, Choice, EditorKind, Field, FieldState, Menu, NamePrompt, ParsedText
from designer.model.protocols import Transaction
from designer.text import KeyPath

_MAX_DETAIL = 40  # characters


def vary_action(path: KeyPath) -> Action:
    title = tr("Vary by environment")
    return Action(title, EditOfPaths(title, _vary, ((path,),)), path, icon="layers-triple-outline")


def is_vary_action(action: Action) -> bool:
    return action.edit is not None and action.edit.function is _vary


def _vary(transaction: Transaction, paths: Sequence[KeyPath]) -> None:
    transaction.vary(paths)


def _stop_varying(transaction: Transaction, paths: Sequence[KeyPath], environment: str) -> None:
    transaction.stop_varying(paths, environment)


def _add_environment(transaction: Transaction, paths: Sequence[KeyPath], name: str) -> None:
    transaction.add_environment(paths[0], name.strip())


class _View:
    """Implements `Field`, which documents these members, by passing them on to another."""

    def __init__(self, inner: Field, path: KeyPath, key: KeyPath, title: str, label: str) -> None:
        self._inner = inner
        self.path = self.text_path = path
        self.key, self.title, self.label, self.name = key, title, label, inner.name
        self.is_listed, self.input_action = True, None

    @property
    def description(self) -> str:
        return self._inner.description

    @property
    def help_lines(self) -> Sequence[str]:
        return self._inner.help_lines

    @property
    def state(self) -> FieldState:
        return self._inner.state

    @property
    def text(self) -> str:
        return self._inner.text

    @property
    def placeholder(self) -> str:
        return self._inner.placeholder

    def choices(self) -> list[Choice]:
        return [each for each in self._inner.choices() if each.edit is None]  # an edit would replace the whole value

    def parse(self, text: str) -> ParsedText:
        return self._inner.parse(text)


class EnvironmentField(_View):
    """One environment's value. `plain` is the field that the property would have with that value alone."""

    add_title = ""
    is_required = False

    def __init__(self, plain: Field, environment: str, is_secret: bool = False) -> None:
        path, key = environment_path(plain.path, environment), environment_path(plain.key, environment)
        super().__init__(plain, path, key, environment, environment)
        self.is_secret = is_secret or plain.is_secret
        self.editor: EditorKind = plain.editor
        self.tag = plain.tag

    @property
    def result(self) -> str:
        return "" if self.is_secret else self._inner.result

    def as_code(self) -> Field:
        return self

    def children(self) -> Sequence[Field]:
        return ()

    def add_menu(self) -> Menu:
        return []

    def menu(self) -> Menu:
        return [[self.use_everywhere()]]

    def use_everywhere(self) -> Action:
        """The way back to one value."""
        path, title = self.path[:-1], tr("Use the value of {environment} everywhere", environment=self.title)
        edit = EditOfPaths(tr("Use one value"), _stop_varying, ((path,), self.title))
        return Action(title, edit, path, icon="form-textbox", detail="" if self.is_secret else self.text[:_MAX_DETAIL])


class VariedField(_View):
    """The group of a value's environments. `whole` is the field of the lookup as it is written."""

    editor: EditorKind = "group"
    result, is_secret = "", False

    def __init__(self, whole: Field, input_name: str, table: KeyPath, members: Sequence[EnvironmentField]) -> None:
        super().__init__(whole, whole.path, whole.key, whole.title, whole.label)
        self._table, self._members = table, members
        self.tag, self.is_required = tr("by {input}", input=input_name), whole.is_required
        self.add_title = tr("Add an environment")

    def as_code(self) -> Field:
        return self._inner.as_code()

    def children(self) -> Sequence[Field]:
        return self._members

    def add_menu(self) -> Menu:
        edit = EditOfPaths(self.add_title, _add_environment, ((self.path,),))
        return [[Action(self.add_title, edit, prompt=NamePrompt(self.add_title), icon="plus")]]

    def menu(self) -> Menu:
        table = Action(tr("Go to the table"), reveals=self._table, icon="arrow-right")
        general = [each for each in self._inner.menu()[-1] if each.opens_text or each.removes]
        return [[each.use_everywhere() for each in self._members], self.add_menu()[0], [table, *general]]
