"""`python -m designer.languages.aos.checks` prints the rule tables of docs/checks.md."""

from designer.languages.aos.checks.rules import GROUPS


def rule_tables() -> str:
    """A Markdown table for each group of rules."""
    lines = []
    for title, rules in GROUPS.items():
        lines += [f"### {title}", "", "| Rule | Severity | Description |", "|---|---|---|"]
        lines += [f"| `{name}` | {rule.severity} | {rule.description} |" for name, rule in rules.items()]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(rule_tables(), end="")
