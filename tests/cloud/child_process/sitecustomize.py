"""Installs the network guard in each Python process that a test starts. This folder is on their PYTHONPATH."""

import runpy
from pathlib import Path

runpy.run_path(str(Path(__file__).parents[1] / "network_guard.py"))["install"]()
