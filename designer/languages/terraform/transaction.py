"""Terraform's `Transaction`, which serves gestures that change only the layout."""

from typing import NoReturn

from designer.i18n import tr
from designer.model.protocols import Commit, Model
from designer.text import Refused


def not_editable() -> Refused:
    return Refused(tr("Terraform is edited in the text pane."))


class LayoutTransaction:
    """Refuses every edit of the text."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def commit(self) -> Commit:
        return Commit(self.model, {})

    def _refuse(self, *arguments: object, **options: object) -> NoReturn:
        raise not_editable()

    add = delete = rename = connect = connect_all = disconnect = move_into = _refuse
    set = set_code = remove = declare = undeclare = generate_inputs = _refuse
    paste = restore_links = store_layout = remove_layout = apply = _refuse
