"""Runs exports through OpenTofu, against a stand-in for the provider that lies beside the checkout."""

import importlib.util
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.samples import SHARED

TOOL = SHARED / "tools" / "plan-offline"
_VARIABLE = re.compile(r'^variable "(\w+)" \{\n(.*?)^\}', re.MULTILINE | re.DOTALL)
_STAND_INS = {"number": "2", "bool": "true", "list(string)": '["one", "two"]', "any": "{}"}


class PlanFailed(Exception):
    pass


def plan(text, **given):
    """{address: values}, without the provider's prefix and without what is unset. Also checks the format.

    A text variable that has no default and is not given gets its own name as its value.
    """
    if not shutil.which("tofu"):
        pytest.skip("OpenTofu (tofu) is not on PATH")
    if not TOOL.exists() or not importlib.util.find_spec("tf"):
        pytest.skip("plan-offline is not beside this checkout, or its package tf is not installed")
    assert subprocess.run(["tofu", "fmt", "-"], input=text.encode(), capture_output=True).stdout.decode() == text
    needed = {
        name: _STAND_INS.get(re.search(r"type += (\S+)", body)[1], name)
        for name, body in _VARIABLE.findall(text)
        if not re.search(r"(?m)^  default +=", body)
    }
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "main.tf")
        template.write_bytes(text.encode())
        values = [f"{name}={value}" for name, value in (needed | given).items()]
        done = subprocess.run([sys.executable, TOOL, template, *values], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise PlanFailed(done.stderr)
    return {address.removeprefix("huaweicloud_"): _set(values) for address, values in json.loads(done.stdout).items()}


def _set(value):
    if isinstance(value, dict):
        return {key: _set(item) for key, item in value.items() if item not in (None, [])}
    return list(map(_set, value)) if isinstance(value, list) else value
