"""The fields of the sign-in dialog: which key, and where it goes."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QRadioButton, QWidget

from designer.cloud.client import saved_key
from designer.cloud.client.credentials import Credentials, checked_credentials, default_endpoint, from_environment
from designer.cloud.errors import CloudError
from designer.i18n import tr, translatable
from designer.ui.cloud.sign_in.key_store import keyring_job
from designer.ui.cloud.widgets.notice import Notice
from designer.ui.cloud.widgets.region_box import region_box, region_in
from designer.ui.icons import icon
from designer.ui.widgets import push_button, row, tool_button


class KeyForm(QWidget):
    """Offers the keys that it finds, or takes a typed one. It shows no key, and sends nothing."""

    def __init__(self, region: str) -> None:
        super().__init__()
        self._environment: Credentials | None = None
        self._saved: Credentials | None = None
        self._is_endpoint_edited = False
        self.use_environment = QRadioButton(tr("Use the key in the environment variables"))
        self.use_saved = QRadioButton(tr("Use the key that is saved in the system's keyring"))
        self.use_typed = QRadioButton(tr("Type a key"))
        self.use_typed.setChecked(True)
        self.remove_button = push_button(tr("Remove"), self._remove_saved)
        self.access_key, self.secret_key, self.token = (QLineEdit(echoMode=QLineEdit.EchoMode.Password) for _ in "123")
        self.token.setPlaceholderText(tr("Only for a temporary key"))
        self.region = region_box(region)
        self.keep = QCheckBox(tr("Keep this key in the system's keyring"))
        self.advanced = tool_button("chevron-right", tr("Advanced"), self._update, with_text=True)
        self.advanced.setCheckable(True)
        self.advanced.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.project_id = QLineEdit(placeholderText=tr("Looked up for the region"))
        self.endpoint = QLineEdit(default_endpoint(), placeholderText=tr("Huawei Cloud's own"))
        self.environment_note, self.keyring_note = Notice(), Notice()
        self._lay_out()
        self._read_environment()
        for choice in self.use_environment, self.use_saved, self.use_typed:
            choice.toggled.connect(self._follow_choice)
        self.endpoint.textEdited.connect(self._note_edit)
        self._follow_choice()
        keyring_job(self, saved_key.load_key, self._offer_saved, self._note_keyring)

    @property
    def source(self) -> str:
        """Where the chosen key is from, untranslated."""
        if self.use_environment.isChecked():
            return translatable("the environment's key")
        return translatable("the saved key") if self.use_saved.isChecked() else translatable("a typed key")

    def credentials(self) -> Credentials:
        """The chosen key, for the endpoint that the field shows. Raises CloudError."""
        key = Credentials(self.access_key.text(), self.secret_key.text(), self.token.text())
        if self._environment and self.use_environment.isChecked():
            key = self._environment
        elif self._saved and self.use_saved.isChecked():
            key = self._saved
        if self.project_id.text().strip():
            key = replace(key, project_id=self.project_id.text(), project_region="")
        # A project is in one region, and the window goes on to others.
        region = (key.project_region or region_in(self.region)) if key.project_id else ""
        key = checked_credentials(
            key.access_key, key.secret_key, key.token, self.endpoint.text(), key.project_id, region
        )
        if self._saved and self.use_saved.isChecked() and key.endpoint != self._saved.endpoint:
            cause = tr("The saved key is only for {endpoint}. Choose another key, or change the endpoint.")
            raise CloudError(cause.format(endpoint=self._saved.endpoint or tr("Huawei Cloud's own endpoint")))
        return key

    def clear_keys(self) -> None:
        self._environment = self._saved = None
        for field in self.access_key, self.secret_key, self.token:
            field.setText("")  # which also empties its undo history

    def _lay_out(self) -> None:
        form = self._form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        self._saved_row = row(self.use_saved, None, self.remove_button)
        form.addRow(self.environment_note)
        form.addRow(self.use_environment)
        form.addRow(self._saved_row)
        form.addRow(self.use_typed)
        add_field = partial(_add_field, form)
        add_field(tr("Access key"), self.access_key)
        add_field(tr("Secret key"), self.secret_key)
        add_field(tr("Security token"), self.token)
        add_field(tr("Region"), self.region)
        form.addRow(self.keep)
        form.addRow(self.keyring_note)
        form.addRow(row(self.advanced, None))
        add_field(tr("Project id"), self.project_id)
        add_field(tr("Endpoint"), self.endpoint)

    def _read_environment(self) -> None:
        try:
            self._environment = from_environment()
        except CloudError as error:
            self.environment_note.say(tr("The key in the environment cannot be used. {cause}", cause=str(error)))
        if self._environment:
            self.use_environment.setChecked(True)

    def _offer_saved(self, key: Credentials | None) -> None:
        self._saved = key
        self._update()
        is_untouched = self.isEnabled() and self.use_typed.isChecked() and not self._is_endpoint_edited
        if key is None or not is_untouched or self.access_key.text() or self.secret_key.text():
            return
        if default_endpoint().rstrip("/") in ("", key.endpoint):
            self.use_saved.setChecked(True)
            if not self.region.hasFocus():
                self.use_saved.setFocus()

    def _remove_saved(self) -> None:
        self._saved = None
        if self.use_saved.isChecked():
            self.use_typed.setChecked(True)
        self._update()
        keyring_job(self, saved_key.forget_key, self._note_removal, self._note_no_removal)

    def _note_removal(self, _: None) -> None:
        self.keyring_note.say(tr("The saved key is removed."))

    def _note_no_removal(self, error: CloudError) -> None:
        self.keyring_note.fail(f"{tr('The saved key is not removed.')} {error}")

    def _note_keyring(self, error: CloudError) -> None:
        self.keyring_note.say(str(error))

    def _note_edit(self) -> None:
        self._is_endpoint_edited = True

    def _follow_choice(self) -> None:
        """Shows the endpoint that the key would go to, unless it is the vendor's."""
        if not self._is_endpoint_edited:
            own = self._saved.endpoint if self._saved and self.use_saved.isChecked() else ""
            self.endpoint.setText(default_endpoint() or own)
        if self.endpoint.text():
            self.advanced.setChecked(True)
        self._update()

    def _update(self) -> None:
        show = self._form.setRowVisible
        show(self.use_environment, self._environment is not None)
        show(self._saved_row, self._saved is not None)
        show(self.use_typed, bool(self._environment or self._saved))
        for field in self.access_key, self.secret_key, self.token:
            show(field, self.use_typed.isChecked())
        show(self.keep, not self.use_saved.isChecked())
        for field in self.project_id, self.endpoint:
            show(field, self.advanced.isChecked())
        self.advanced.setIcon(icon("chevron-down" if self.advanced.isChecked() else "chevron-right"))


def _add_field(form: QFormLayout, title: str, field: QWidget) -> None:
    field.setAccessibleName(title)
    form.addRow(title, field)
