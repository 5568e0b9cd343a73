from typing import Any

from designer.catalog import Property
from designer.plan.constraints import breaches, type_complaint
from designer.plan.patterns import Patterns
from designer.plan.values import converted


def value_problem(spec: Property, value: Any) -> str:
    if (typed := converted(value, spec.type)) is None:
        return type_complaint(spec.type)
    return next(breaches(typed, spec.constraints, Patterns()), ("", ""))[1]
