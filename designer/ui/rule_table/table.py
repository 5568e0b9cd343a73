"""A group's rules, with the buttons that add, delete and open one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.i18n import tr
from designer.intents.rule_table.adding import add_row
from designer.intents.rule_table.rows import RuleRow, rules_of
from designer.model.graph import Element
from designer.model.protocols import Commit
from designer.ui.dispatch import dispatch
from designer.ui.document import Document
from designer.ui.rule_table.view import RuleView
from designer.ui.theme import colours
from designer.ui.widgets import column, label, row, set_colour, tool_button, tooltip

_MAX_PROBLEMS = 2  # shown under the table


class RuleTable(QWidget):
    """The table stands between its buttons and a note on the current rule."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.view = RuleView(document)
        self.heading = label(colour=colours().muted)
        self.note = label(wrap=True, scale=0.92)
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        add, delete = partial(dispatch, document, self._add), partial(self._on_current, self._delete)
        open_form = partial(self._on_current, self._open_form)
        self.add_button = tool_button("plus", tr("Add a rule"), add, with_text=True)
        self.delete_button = tool_button("delete-outline", tr("Delete the rule"), delete)
        self.form_button = tool_button("arrow-right", tr("Go to the rule's form"), open_form)
        self.tab_stops: list[QWidget] = [self.view, self.add_button, self.delete_button, self.form_button]
        for button, keys in (self.add_button, "Ins"), (self.delete_button, "Del"), (self.form_button, "Ctrl+Enter"):
            button.setToolTip(tooltip(f"{button.accessibleName()}  {keys}"))
        buttons = row(self.heading, None, self.add_button, self.delete_button, self.form_button, spacing=0)
        self.setLayout(column(buttons, self.view, self.note, spacing=2))
        self.view.add_requested.connect(add)
        self.view.delete_requested.connect(delete)
        self.view.form_requested.connect(open_form)
        self.view.selectionModel().currentChanged.connect(self._show_current)
        document.draft_changed.connect(self._show_current)

    def show_group(self, group: Element) -> None:
        rules, had_focus = rules_of(self._document.model, group), self.view.hasFocus()
        self.heading.setText(tr("Rules ({count})", count=len(rules)))
        self.view.show_rules(rules)
        if had_focus and not rules:
            self.add_button.setFocus()
        self.view.setVisible(bool(rules))
        self.setEnabled(self._document.error is None)
        self._show_current()

    def _show_current(self) -> None:
        current = self.view.current_row
        self.delete_button.setEnabled(current is not None)
        self.form_button.setEnabled(current is not None)
        text, colour = self._note_on(current) if current else ("", colours().muted)
        self.note.setText(text)
        self.note.setVisible(bool(text))
        set_colour(self.note, colour)
        self.view.viewport().update()

    def _note_on(self, current: RuleRow) -> tuple[str, str]:
        """Why what was typed is refused, or else the rule's problems, or else its name."""
        theme, rule, current_column = colours(), current.rule, self.view.current_column
        for draft in self._document.drafts.under(rule.path):
            if draft.problem:
                return draft.problem, theme.error
        if current_column and (cell := current.cell(current_column)).is_expression:
            return tr(
                "{text} is an expression. Edit it in the form of {name}.", text=cell.text, name=rule.name
            ), theme.muted
        if findings := self._document.findings_under(rule.path):
            return "\n".join(each.message for each in findings[:_MAX_PROBLEMS]), theme.severity(findings[0].severity)
        return " · ".join(filter(None, [rule.name, rule.condition])), theme.muted

    def _on_current(self, action: Callable[[RuleRow], object]) -> None:
        dispatch(self._document, lambda: (current := self.view.current_row) and action(current))

    def _add(self) -> None:
        document, (key,) = self._document, self._document.selection

        def stay(commit: Commit) -> None:
            document.select([key])
            self.view.go_to(next(iter(commit.added), ""))

        document.edit(tr("Add a rule"), lambda transaction: add_row(transaction, key), then=stay)

    def _delete(self, current: RuleRow) -> None:
        self._document.edit(tr("Delete the rule"), lambda transaction: transaction.delete([current.rule.key]))

    def _open_form(self, current: RuleRow) -> None:
        current_column = self.view.current_column
        paths = filter(current.model.has, current.paths(current_column)) if current_column else iter(())
        self._document.reveal(next(paths, current.rule.path))
