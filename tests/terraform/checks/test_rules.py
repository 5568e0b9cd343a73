"""Every rule that Terraform's code reports is in its table."""

import ast
import re

from designer.languages.registry import TERRAFORM
from designer.model.findings import Severity
from tests.samples import ROOT
from tests.terraform.samples import model_of

TAKES_A_RULE = re.compile(r"Problem|Undetermined|EvaluationError|ArgumentError|.*\.(report|note|__init__)")


def test_every_reported_rule_is_in_the_table():
    reported = set()
    for path in ROOT.glob("designer/languages/terraform/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and TAKES_A_RULE.fullmatch(ast.unparse(node.func)):
                reported.update(each.value for each in node.args if isinstance(each, ast.Constant))
    ids = {text for text in reported if re.fullmatch(r"[a-z]+(-[a-z]+)+", str(text))}
    assert {"outside-project", "slow-pattern", "wrong-type"} <= ids <= TERRAFORM.rules.keys()


def test_a_slow_pattern_is_a_warning_in_the_checks_and_in_the_plan():
    model = model_of({"main.tf": f'output "found" {{ value = regexall("{"a" * 10_001}", "a") }}'})
    for findings in (TERRAFORM.checker().check(model), model.plan({}, None)[1]):
        assert [(each.rule, each.severity) for each in findings] == [("slow-pattern", Severity.WARNING)]
