"""The monkey's cloud: a stand-in, which is all that it can reach, and a keyring in memory."""

import os
import sys
from contextlib import contextmanager

from PySide6.QtWidgets import QApplication

from designer.cloud.client import account
from designer.ui.cloud.sign_in.dialog import SignInDialog
from tests.cloud import network_guard
from tests.cloud.stand_in import StandIn


@contextmanager
def only_a_stand_in():
    for name in list(os.environ):
        if name.upper().startswith(("HW_", "HUAWEICLOUD_SDK_")) or name.upper().endswith("_PROXY"):
            del os.environ[name]
    os.environ["PYTHON_KEYRING_BACKEND"] = "tests.cloud.memory_keyring.MemoryKeyring"
    network_guard.install()
    account.TIMING = account.Timing((10, 10), 0.01, 0.2)
    with StandIn(page_size=100) as rfs:
        os.environ.update(rfs.environment, HW_REGION_NAME=rfs.region)

        def audit(event, arguments):
            if event == "socket.connect" and isinstance(arguments[1], tuple):
                address = "http://{}:{}".format(*arguments[1])
                if address not in (rfs.endpoint, rfs.storage.address):
                    network_guard.attempts.append(address)
                    raise network_guard.OutsideAddress(address)

        sys.addaudithook(audit)
        yield rfs
    assert network_guard.attempts == []


def confine_endpoints(rfs):
    """Before each input: the endpoint is the stand-in's, and cannot be edited."""
    for dialog in QApplication.topLevelWidgets():
        if isinstance(dialog, SignInDialog):
            dialog.form.endpoint.setEnabled(False)
            assert dialog.form.endpoint.text() == rfs.endpoint
