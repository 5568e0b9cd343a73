"""Installs the network guard in each Python process that a test starts. This folder is on their PYTHONPATH."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

# Under its usual name, so that a worker of pytest has only one list of attempts.
spec = spec_from_file_location("tests.cloud.network_guard", Path(__file__).parents[1] / "network_guard.py")
guard = sys.modules[spec.name] = module_from_spec(spec)
spec.loader.exec_module(guard)
guard.install()
