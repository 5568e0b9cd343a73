import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["AOS_DESIGNER_TYPES"] = str(Path(__file__).with_name("no-user-types"))
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    """No test touches the settings or the recovery files of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("AOS_DESIGNER_HOME", str(home))
    return home
