"""The command that varies a field by environment."""

from functools import partial

from PySide6.QtWidgets import QApplication

from designer.i18n import tr
from designer.model.environments import environment_at
from designer.model.forms import Action, Field
from designer.model.varied_fields import is_vary_action
from designer.text import KeyPath
from designer.ui.document import Document
from designer.ui.forms.actions import run_action
from designer.ui.forms.form import Form
from designer.ui.picker import Option, Picker


def vary_by_environment(document: Document, form: Form) -> None:
    """Varies the focused field, or else asks for one."""
    focused = QApplication.focusWidget()
    holders = [each.path for each in form.fields() if focused and each.isAncestorOf(focused)]
    if holders:
        _vary(document, form, holders[-1] if environment_at(holders[-1]) is None else holders[-1][:-1])
        return
    options = []
    for widget in form.fields():
        field = document.forms.field(widget.path)
        if field and not field.is_secret and _action_of(field):
            name = ".".join(document.model.label_of(field.path).split(".")[1:])
            options.append(Option(field.label, name, partial(_vary, document, form, field.path), keywords=field.name))
    if not options:
        document.message.emit(tr("This element has no value that can vary by environment."), True)
        return
    picker = Picker(form, tr("Vary by environment"), options)
    picker.open_at(form.mapToGlobal(form.rect().topLeft()))


def shows_environments(form: Form) -> bool:
    """Whether it shows a value of a table, which can change while the element does not."""
    return any(environment_at(each.path) is not None for each in form.fields())


def _vary(document: Document, form: Form, path: KeyPath) -> None:
    field = document.forms.field(path)
    if field and (action := _action_of(field)):
        run_action(document, action, form)
    elif not field or not any(environment_at(each.path) for each in field.children()):
        document.message.emit(tr("Only a plain value or an input can vary by environment."), True)
    if widget := form.field_at(path):
        widget.focus_editor()
        form.scroll_to(path)


def _action_of(field: Field) -> Action | None:
    return next((action for section in field.menu() for action in section if is_vary_action(action)), None)
