from designer.blueprint import Blueprint, is_pseudo_input
from designer.checks.finding import Finding, Fix, found
from designer.plan.inputs import given_values
from designer.wording import tr


class Checker:
    def check(self, blueprint: Blueprint) -> list[Finding]:
        findings = []
        for use in blueprint.references():
            if use.name not in blueprint.section(use.kind) and not is_pseudo_input(use.name):
                fix = Fix(tr("Declare the input"), "declare_input", (use.name,)) if use.kind == "input" else None
                findings.append(
                    found(f"unknown-{use.kind}", tr("{name} is not defined.", name=use.name), use.path, fix)
                )
        return findings


def check(blueprint: Blueprint) -> list[Finding]:
    return Checker().check(blueprint)


def check_plan(blueprint: Blueprint, inputs: dict[str, str], region: str | None) -> list[Finding]:
    given_values(blueprint, inputs, region)
    return check(blueprint)
