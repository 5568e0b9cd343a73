"""The plan of one configuration that uses the corners of the language, compared with OpenTofu's."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.terraform.compare.oracle import Oracle, is_available
from tests.terraform.compare.plans import plan_differences
from tests.terraform.samples import model_of, write_files

INPUTS = {
    "s": ' "${a}" = b ',
    "n": "1e3",
    "b": "1",
    "l": '[1, "2.50", 1 + 2,]',
    "st": '["b", "a", "b", 1]',
    "m": '{"a b": [true, "false"], c = null}',
    "t": '[1, "2"]',
    "o": "{a = 1, b = null, extra = 2}",
    "u": "[1]",
}


def read_files():
    """In configuration.txt, a line `--- NAME` starts a file."""
    parts = re.split(r"(?m)^--- (.*)\n", Path(__file__).with_name("configuration.txt").read_text(encoding="utf-8"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@pytest.mark.skipif(not is_available(), reason="needs OpenTofu and plan-offline")
def test_the_plans_agree(tmp_path):
    files, counts = read_files(), Counter()
    answer = Oracle().plan(write_files(tmp_path, files), INPUTS)
    assert answer.status == 0, answer.errors
    plan, findings = model_of(files).plan(INPUTS, None)
    assert list(plan_differences(plan, json.loads(answer.output), counts, lambda name: False)) == []
    assert [finding.message for finding in findings if finding.severity == "error"] == []
    assert counts["plan: instances that both list"] > 150 and counts["values: equal"] > 400
