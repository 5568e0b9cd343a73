"""Field drafts: text that is typed in a field and is not in the template yet."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from designer.i18n import tr
from designer.model.environments import environment_at
from designer.model.forms import ParsedText
from designer.model.key_paths import is_under
from designer.model.protocols import Model, Transaction
from designer.model.shared_edits import write_all
from designer.text import KeyPath, Refused

# A "plain" value is typed in a call's only argument, and replaces the call. `intents.rule_table` applies a "cell".
DraftKind = Literal["value", "plain", "removal", "code", "name", "cell"]


@dataclass(frozen=True)
class FieldDraft:
    """One field's text and the edit that it makes. It is plain data, so that a recovery file can hold it."""

    path: KeyPath
    text: str
    kind: DraftKind
    value: Any = None  # what the text means: the "value", or the "code" if that is not the text itself
    problem: str = ""  # why the last attempt to apply it failed
    others: tuple[KeyPath, ...] = ()  # the same value of the other elements that share the field

    @property
    def target(self) -> KeyPath:
        """The path of the value that it changes."""
        return self._target_of(self.path)

    def title(self, model: Model) -> str:
        """The title of its undo step."""
        if self.kind == "name":
            return tr("Rename")
        name = model.label_of(self.target if environment_at(self.path) is None else self.path[:-1]).rpartition(".")[2]
        if self.kind == "removal":
            return tr("Remove {name}", name=name)
        return tr("Set {name}", name=name)

    def apply(self, transaction: Transaction) -> None:
        """Makes the edit, unless it is a name or a cell. Raises Refused, or ReadError for code that does not parse."""
        if (environment := environment_at(self.path)) is not None:
            self._write_for(transaction, environment)
        elif self.others:
            write_all(transaction, [self.target, *map(self._target_of, self.others)], partial(self._write, transaction))
        else:
            self._write(transaction, self.target)

    def _target_of(self, path: KeyPath) -> KeyPath:
        return path[:-1] if self.kind == "plain" else path

    def _write_for(self, transaction: Transaction, environment: str) -> None:
        if self.kind == "removal":
            raise Refused(tr("Each environment needs a value. Type one, or press Escape."))
        parsed = ParsedText("code", self.value or self.text) if self.kind == "code" else ParsedText("value", self.value)
        transaction.set_for_environment([path[:-1] for path in (self.path, *self.others)], environment, parsed)

    def _write(self, transaction: Transaction, path: KeyPath) -> None:
        if self.kind == "code":
            transaction.set_code(path, self.value or self.text)
        elif self.kind == "removal":
            transaction.remove(path)
        else:
            transaction.set(path, self.value)


class Drafts(dict[KeyPath, FieldDraft]):
    """A document's drafts, by path. One whose field is deleted is set aside, and returns when Undo restores it."""

    def __init__(self) -> None:
        super().__init__()
        self._aside: list[tuple[FieldDraft, object]] = []  # each with the surroundings that it waits for

    def under(self, path: KeyPath) -> list[FieldDraft]:
        return [draft for draft in self.values() if is_under(draft.path, path)]

    def set_aside(self, path: KeyPath, model: Model) -> None:
        for draft in self.under(path):
            del self[draft.path]
            self._aside.append((draft, model.surroundings(draft.path)))

    def follow(self, old: Model, new: Model) -> None:
        """Moves each draft to where its field is in the `new` model."""
        drafts, aside = list(self.values()), self._aside
        self.clear()
        self._aside = []
        for draft in drafts:
            if path := new.follow_path(draft.path, old):
                others = tuple(filter(None, (new.follow_path(each, old) for each in draft.others)))
                self[path] = replace(draft, path=path, others=others)
            else:
                self._aside.append((draft, old.surroundings(draft.path)))
        for draft, surroundings in aside:
            if draft.path not in self and surroundings == new.surroundings(draft.path):
                self[draft.path] = draft
            else:
                self._aside.append((draft, surroundings))
