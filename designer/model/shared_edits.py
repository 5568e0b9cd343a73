"""Edits of the same value in several elements."""

from collections.abc import Callable, Sequence
from typing import Any

from designer.i18n import tr
from designer.model.errors import Question
from designer.model.findings import Edit
from designer.model.key_paths import is_under
from designer.model.protocols import Model, Transaction
from designer.text import KeyPath
from designer.text.names import short_list

_MAX_NAMES = 3  # in a question


def write_all(transaction: Transaction, paths: Sequence[KeyPath], write: Callable[[KeyPath], object]) -> None:
    """Writes the value at one of the paths, and copies it to the others."""
    first, *others = _without_kept_expressions(transaction, paths)
    write(first)
    transaction.copy_value(first, others)


def apply_and_copy(transaction: Transaction, edit: Edit, own: KeyPath, paths: Sequence[KeyPath], *answer: Any) -> None:
    """Applies an edit of the declaration `own` once, and gives the result to all. So one new input serves them all."""
    model, edit = transaction.model, edit._replace(arguments=(*edit.arguments, *answer))
    write_all(transaction, paths, lambda path: transaction.apply(_moved(edit, own, model.declaration_of(path))))


def apply_to_each(
    transaction: Transaction, edit: Edit, own: KeyPath, declarations: Sequence[KeyPath], *answer: Any
) -> None:
    """Applies an edit of the declaration `own` to each of the declarations."""
    edit = edit._replace(arguments=(*edit.arguments, *answer))
    transaction.apply_all([_moved(edit, own, each) for each in declarations])


def _moved(edit: Edit, old: KeyPath, new: KeyPath) -> Edit:
    """The same edit, of another declaration."""

    def moved(argument: Any) -> Any:
        is_path = isinstance(argument, tuple) and is_under(argument, old)
        return (*new, *argument[len(old) :]) if is_path else argument

    return edit._replace(arguments=tuple(map(moved, edit.arguments)))


def _without_kept_expressions(transaction: Transaction, paths: Sequence[KeyPath]) -> Sequence[KeyPath]:
    """A mixed field does not show its expressions in full, so they are replaced only if the user says so."""
    model = transaction.model
    contents, computed = zip(*(_value_at(model, path) for path in paths), strict=True)
    if not any(computed) or all(each == contents[0] for each in contents):
        return paths
    labels = [model.label_of(path) for path, is_computed in zip(paths, computed, strict=True) if is_computed]
    names = short_list(labels, _MAX_NAMES)
    plain = [path for path, is_computed in zip(paths, computed, strict=True) if not is_computed]
    options = {"keep": tr("Keep the expressions, and set the others")} if plain else {}
    options["replace"] = tr("Replace the expressions too")
    question = Question(tr("An expression computes {names}. Should it be replaced?", names=names), options)
    return plain if transaction.ask(question) == "keep" else paths


def _value_at(model: Model, path: KeyPath) -> tuple[object, bool]:
    """What is written at a path, and whether it is or holds an expression."""
    declaration = model.declaration_of(path)
    key, values = path[len(declaration) :], model.forms.values(declaration)
    return values.get(key), any(value.kind == "expression" and is_under(at, key) for at, value in values.items())
