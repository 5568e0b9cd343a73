"""Type rules: the documented rules of each type that a property's own constraints cannot express.

The rules are data, in resources/rules.yaml. Each has a kind, and each kind has one function that checks it.
"""

from designer.languages.aos.checks.type_rules.runner import check_type_rules, has_alternative

__all__ = ["check_type_rules", "has_alternative"]
