"""Signing in and out, against the stand-in."""

import json
import subprocess
import sys
import threading
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel, QLineEdit

from designer.cloud.client import saved_key
from designer.cloud.client.credentials import Credentials
from designer.ui import settings
from designer.ui.cloud.jobs import Job
from designer.ui.cloud.session import session
from designer.ui.cloud.sign_in.dialog import with_account
from tests.cloud.memory_keyring import MemoryKeyring
from tests.cloud.stand_in import StandIn
from tests.samples import ROOT
from tests.ui.cloud_driver import answer, click, dialogs, fill, press, sign_in, wait

TOKEN = "made-up-token-0001"


@pytest.fixture
def no_variables(rfs, monkeypatch):
    monkeypatch.delenv("HW_ACCESS_KEY")
    monkeypatch.delenv("HW_SECRET_KEY")
    monkeypatch.setenv("HW_REGION_NAME", rfs.region)


def key_of(rfs):
    return Credentials(rfs.access_key, rfs.secret_key, endpoint=rfs.endpoint)


def type_key(dialog, rfs):
    fill(dialog.form.access_key, rfs.access_key)
    fill(dialog.form.secret_key, rfs.secret_key)


def confirm(dialog):
    click(dialog.button)


def refusal(dialog):
    confirm(dialog)
    wait(dialog.button.isEnabled)
    assert dialog.isVisible() and session().account is None
    return dialog.notice.text()


def status(app):
    return app.window.menuBar().cornerWidget().text()


def test_the_window_starts_without_the_clouds_code_or_the_keyring():
    program = (
        "import sys; from PySide6.QtWidgets import QApplication; from designer.ui.application import Designer\n"
        "application = QApplication([]); designer = Designer(); designer.start([])\n"
        "designer.window.command_actions['New blueprint'].trigger(); application.processEvents()\n"
        "print(*sys.modules, flush=True); import os; os._exit(0)"
    )
    names = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "designer.ui.window.cloud_actions" in names
    assert [name for name in names if name.startswith(("designer.cloud", "huawei", "requests", "keyring"))] == []


def test_the_environments_key_is_offered_and_sent_only_once_the_button_is_pressed(app, rfs, keyring):
    def script(dialog):
        wait(lambda: not any(job.is_running for job in dialog.findChildren(Job)))
        assert any("never tried on the live service" in each.text() for each in dialog.findChildren(QLabel))
        assert dialog.form.use_environment.isChecked() and not dialog.form.keep.isChecked()
        assert dialog.form.endpoint.isVisible() and dialog.form.endpoint.text() == rfs.endpoint
        fill(dialog.form.region, "cn-east-3")
        assert rfs.requests == []
        press(dialog.form.region, "Return")

    assert not app.window.command_actions["Sign out"].isEnabled()
    with dialogs(script):
        app.command("Sign in")
    assert [each.operation for each in rfs.requests][1:] == ["list_stacks"] and rfs.requests[1].region == "cn-east-3"
    assert status(app) == f"Signed in to cn-east-3 with the environment's key · {rfs.endpoint}"
    assert settings.preference("region") == "cn-east-3" and keyring == {}
    app.window.set_preference("theme", "dark")
    app.settle()
    assert status(app).startswith("Signed in") and app.window.command_actions["Sign out"].isEnabled()
    app.activate()
    app.command("Sign out")
    assert session().account is None and status(app) == ""


def test_with_account_goes_on_only_for_someone_who_is_signed_in(app, rfs):
    calls = []
    with dialogs(lambda dialog: press(dialog, "Esc")):
        with_account(app.window, lambda: calls.append("cancelled"))
    with dialogs(confirm):
        with_account(app.window, lambda: calls.append("first"))
    with dialogs():
        with_account(app.window, lambda: calls.append("second"))
    assert calls == ["first", "second"]


def test_a_refused_key_stays_in_the_dialog_and_no_key_is_ever_shown_or_written(
    app, rfs, no_variables, keyring, own_folders
):
    rfs.token, shown = TOKEN, []

    def script(dialog):
        form = dialog.form
        assert "Both the access key and the secret key" in refusal(dialog) and rfs.requests == []
        type_key(dialog, rfs)
        assert "refused the key" in refusal(dialog) and rfs.requests[-1].id in dialog.notice.text()
        assert form.secret_key.text() == rfs.secret_key
        fill(form.token, TOKEN)
        shown.extend(each.text() for each in dialog.findChildren(QLabel))
        shown.extend(each.displayText() for each in dialog.findChildren(QLineEdit))
        click(form.keep)
        confirm(dialog)

    app.new()
    with dialogs(script):
        app.command("Sign in")
    wait(lambda: keyring)
    assert saved_key.load_key() == replace(key_of(rfs), token=TOKEN)
    app.window.save_window_state()
    written = [path.read_bytes().decode("latin-1") for path in own_folders.rglob("*") if path.is_file()]
    everything = "\n".join([*written, *shown, status(app)])
    assert f"region={rfs.region}" in everything
    assert [secret for secret in (rfs.access_key, rfs.secret_key, TOKEN) if secret in everything] == []


def test_a_given_project_is_proven_too_and_is_only_for_its_region(app, rfs, no_variables):
    def script(dialog):
        type_key(dialog, rfs)
        fill(dialog.form.project_id, "0" * 32)
        assert "not one of this account's" in refusal(dialog)
        fill(dialog.form.project_id, rfs.project_id)
        confirm(dialog)

    with dialogs(script):
        app.command("Sign in")
    assert {each.operation for each in rfs.requests} == {"list_stacks"}
    assert session().connection("cn-east-3").project_id == rfs.project_of("cn-east-3")


def test_cancel_works_while_the_cloud_is_silent(app, rfs):
    rfs.inject("list_stacks", "timeout")

    def script(dialog):
        confirm(dialog)
        wait(lambda: rfs.calls("list_stacks"))
        (job,) = [job for job in dialog.children() if isinstance(job, Job)]
        press(dialog, "Return")
        assert dialog.isVisible() and dialog.notice.text() == "Checking the key…"
        click(dialog.cancel_button)
        assert not job.is_running

    with dialogs(script):
        app.command("Sign in")
    assert session().account is None


@pytest.mark.parametrize("choice", ["Remove", "Keep it"])
def test_a_saved_key_is_offered_and_signing_out_offers_to_remove_it(app, rfs, no_variables, keyring, choice):
    saved_key.save_key(key_of(rfs))

    def script(dialog):
        wait(dialog.form.use_saved.isChecked)
        confirm(dialog)

    with dialogs(script):
        app.command("Sign in")
    assert "the saved key" in status(app)
    with dialogs(answer(choice)):
        app.window.command_actions["Sign out"].trigger()
    wait(lambda: not any(job.is_running for job in session().findChildren(Job)))
    assert session().account is None and bool(keyring) == (choice == "Keep it")


def test_a_saved_key_goes_only_to_its_own_endpoint_and_only_if_the_user_types_that(app, rfs, no_variables, keyring):
    def script(dialog):
        wait(dialog.form.use_saved.isVisible)
        assert dialog.form.use_typed.isChecked()
        click(dialog.form.use_saved)
        assert f"only for {other.endpoint}" in refusal(dialog) and rfs.requests == other.requests == []
        fill(dialog.form.endpoint, other.endpoint + "/")
        confirm(dialog)

    with StandIn() as other:
        saved_key.save_key(key_of(other))
        with dialogs(script):
            app.command("Sign in")
        assert rfs.requests == [] and other.calls("list_stacks") and other.endpoint in status(app)


def test_a_saved_key_can_be_removed_without_signing_in(app, rfs, no_variables, keyring):
    saved_key.save_key(key_of(rfs))

    def script(dialog):
        wait(dialog.form.use_saved.isChecked)
        click(dialog.form.remove_button)
        wait(lambda: dialog.form.keyring_note.text() == "The saved key is removed.")
        assert dialog.form.access_key.isVisible() and not dialog.form.use_saved.isVisible()
        press(dialog, "Esc")

    with dialogs(script):
        app.command("Sign in")
    assert keyring == {}


def test_a_keyring_that_fails_is_reported_and_is_never_used_on_the_windows_thread(app, rfs, keyring, monkeypatch):
    threads, texts = [], []

    def locked(*arguments):
        threads.append(threading.current_thread())
        raise PermissionError(json.dumps(arguments[1:]))

    monkeypatch.setattr(MemoryKeyring, "get_password", locked)
    monkeypatch.setattr(MemoryKeyring, "set_password", locked)

    def script(dialog):
        wait(lambda: "keyring cannot be used" in dialog.form.keyring_note.text())
        click(dialog.form.keep)
        confirm(dialog)

    with dialogs(script, answer("Close", texts)):
        app.window.command_actions["Sign in…"].trigger()
    assert session().account and "the key is not saved" in texts[0] and rfs.secret_key not in texts[0]
    assert len(threads) == 2 and threading.main_thread() not in threads


def test_half_a_key_in_the_environment_is_explained(app, rfs, monkeypatch):
    monkeypatch.delenv("HW_SECRET_KEY")

    def script(dialog):
        assert "HW_SECRET_KEY is not" in dialog.form.environment_note.text() and dialog.form.access_key.isVisible()
        press(dialog, "Esc")

    with dialogs(script):
        app.command("Sign in")


def test_cancelling_keeps_the_earlier_key(app, rfs):
    sign_in(rfs)
    account = session().account
    with dialogs(lambda dialog: click(dialog.cancel_button)):
        app.command("Sign in")
    assert session().account is account
