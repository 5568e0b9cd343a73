"""One scalar against the catalog's description of its property."""

from typing import Any, NamedTuple

from designer.i18n import tr
from designer.languages.aos.blueprint import call_of
from designer.languages.aos.evaluation.constraints import breaches, type_complaint
from designer.languages.aos.evaluation.patterns import Patterns
from designer.model.schema import UNSET, Property
from designer.model.values import converted
from designer.text import Ambiguous, to_text


class Problem(NamedTuple):
    rule: str
    complaint: str


def value_problem(spec: Property, value: Any) -> str:
    """What is wrong with a literal in a form's field, or ''. For a list property, it is the list or one item."""
    if spec.list and isinstance(value, list):
        return count_complaint(spec, value) or next(filter(None, (value_problem(spec, item) for item in value)), "")
    if value is None or call_of(value) or (isinstance(value, dict) and takes_map(spec)):
        return ""
    problem = problem_of(spec, value)
    return problem.complaint if problem else ""


def takes_map(spec: Property) -> bool:
    return spec.datatype is not None or spec.type == "dict"


def problem_of(spec: Property, value: Any) -> Problem | None:
    if value == UNSET:
        return Problem("unset-value", tr("It still reads unset. Fill it in, or ask for it with an input."))
    if value == "":
        needed = spec.required is True and spec.default != ""
        return Problem("missing-property", tr("It must not be empty.")) if needed else None
    kind = "dict" if spec.datatype else spec.type
    typed = converted(value, kind)
    if typed is None:
        return Problem("wrong-type", type_complaint(kind))
    if spec.constraints and typed != spec.default:
        for _, complaint in breaches(typed, spec.constraints, Patterns()):
            return Problem("invalid-value", complaint)
    return conversion_problem(value, typed)


def conversion_problem(value: Any, typed: Any) -> Problem | None:
    if type(value) is str:
        return None
    if isinstance(value, Ambiguous):
        if isinstance(typed, str):
            return Problem("converted-value", tr("YAML 1.1 reads it as a number or a boolean. Put it in quotes."))
        return Problem("converted-value", tr("YAML versions read it differently. Write it in the usual way."))
    if isinstance(typed, str) and (isinstance(value, bool) or not _survives(value)):
        return Problem("converted-value", tr("It is meant as text, and may change without quotes. Put it in quotes."))
    return None


def count_complaint(spec: Property, items: list[Any]) -> str:
    least, most = spec.constraints.get("list_min_length", 0), spec.constraints.get("list_max_length", len(items))
    if len(items) < least:
        return tr("The least number of items that it takes is {count}.", count=least)
    return tr("The greatest number of items that it takes is {count}.", count=most) if len(items) > most else ""


def _survives(number: float) -> bool:
    """Whether it reads the same after being a number: 5.7 does, and 5.10 and 4.0 do not."""
    return to_text(number) == (f"{number:.15g}" if isinstance(number, float) else f"{number:d}")
