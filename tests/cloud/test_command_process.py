"""The commands as processes: on a real pseudo-terminal, and with their streams closed."""

import os
import select
import signal
import subprocess
import sys

import pytest

from tests.cloud.commands import PASSWORD, SECRET
from tests.cloud.stand_in.__main__ import NETWORK
from tests.samples import ROOT

pty = pytest.importorskip("pty")
PROGRAM = """
import signal, sys
from tests.cloud import network_guard
network_guard.install()
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits that it is ignored
from designer.cli import main
if "deploy" in sys.argv:
    from designer.cloud.client import account
    account.TIMING = account.Timing((10, 10), 0.01, 0.02)
sys.exit(main())
"""
COMMAND = [sys.executable, "-c", PROGRAM]


class Terminal:
    """A process in a session of its own, so that it cannot find the terminal of whoever runs the tests."""

    def __init__(self, *arguments):
        self.keyboard, device = pty.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), device)
        self.process = subprocess.Popen([*COMMAND, *arguments], cwd=ROOT, start_new_session=True, **streams)
        os.close(device)
        self.screen = b""

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def wait_for(self, text):
        while text.encode() not in self.screen:
            assert select.select([self.keyboard], [], [], 60)[0], self.screen
            self.screen += (chunk := os.read(self.keyboard, 4096))
            assert chunk, self.screen

    def type(self, text, after):
        self.wait_for(after)
        os.write(self.keyboard, text.encode())


def test_a_secret_is_typed_unseen_and_ctrl_c_leaves_the_deployment_running(rfs, tmp_path):
    (tmp_path / "main.tf").write_text(NETWORK + PASSWORD)
    with Terminal("deploy", tmp_path, "--stack", "shop", "--region", rfs.region) as terminal:
        terminal.type(f"{SECRET}\n", after="not shown as you type): ")
        terminal.type("yes\nno\n", after="all the same? Type yes to go on: ")  # `no` comes before the plan is seen
        terminal.wait_for(f"{rfs.region}? Type yes to go on: ")
        rfs.hold()
        terminal.type("yes\n", after="")
        terminal.wait_for("DEPLOYMENT_IN_PROGRESS")
        terminal.process.send_signal(signal.SIGINT)
        terminal.wait_for("The deployment goes on in the cloud.")
        assert terminal.process.wait(60) == 130
    assert terminal.screen.count(b"3 to create") == 1 and SECRET.encode() not in terminal.screen
    assert SECRET in rfs.stacks["shop"].vars_body and rfs.stacks["shop"].busy


def closed(redirection, *arguments):
    shell = ["sh", "-c", f'"$@" {redirection}', "sh"]
    return subprocess.run([*shell, *COMMAND, *arguments], cwd=ROOT, capture_output=True, text=True)


def test_a_closed_output_is_an_error_only_if_there_is_something_to_print(tmp_path):
    starter = "resources/starters/1-one-server.yaml"
    ran = closed(">&-", "plan", starter)
    assert (ran.returncode, ran.stderr) == (2, "The output cannot be written: Bad file descriptor.\n")
    assert closed(">&-", "export", starter, "-o", tmp_path / "a.json").returncode == 0
    ran = closed("2>&-", "plan", "missing.yaml")
    assert (ran.returncode, ran.stdout) == (2, "")


def test_the_other_commands_import_nothing_of_the_cloud():
    program = "import sys, designer.cli as cli; cli.main(['check', 'missing.yaml']); print(*sys.modules)"
    names = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "designer.cli.deploy" in names
    assert [name for name in names if name.startswith(("designer.cloud", "huawei", "requests", "keyring"))] == []
