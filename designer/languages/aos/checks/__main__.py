"""`python -m designer.languages.aos.checks` prints the rule tables of docs/checks.md."""

from designer.languages.aos.checks.rules import GROUPS


def rule_tables() -> str:
    return "\n".join(
        f"### {title}\n\n| Rule | Severity | Finds |\n|---|---|---|\n"
        + "".join(f"| `{name}` | {rule.severity} | {rule.description} |\n" for name, rule in rules.items())
        for title, rules in GROUPS.items()
    )


if __name__ == "__main__":
    print(rule_tables(), end="")
