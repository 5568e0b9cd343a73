"""AOS's type rules: resources/rules.yaml, run by the engine in `designer.rules.type_rules`."""

from designer.languages.aos.checks.type_rules.runner import check_type_rules, has_alternative

__all__ = ["check_type_rules", "has_alternative"]
