"""The edits, each followed by `write`, for tests that look at the text or the checks after every step."""

from functools import partial
from inspect import isfunction

from designer.languages.aos import edits
from designer.languages.aos.blueprint import Blueprint
from designer.languages.aos.model import AosModel
from designer.text import spliced


def apply(edit, blueprint, *arguments, **options):
    """Calls `edit`, and writes the blueprint that it returns, alone or first in a pair."""
    result = edit(blueprint, *arguments, **options)
    if not isinstance(blueprint, Blueprint):
        return result
    if isinstance(result, Blueprint):
        return write(blueprint, result)
    if isinstance(result, tuple):
        return write(blueprint, result[0]), *result[1:]
    return result


def apply_fix(fix, blueprint):
    """Applies a quick fix as the window does: in a transaction."""
    transaction = AosModel("site.yaml", blueprint).begin()
    transaction.apply(fix)
    return transaction.commit().model.graph


def write(before, after):
    """The written form of `after`. Asserts that the splices are in order and give its text."""
    result, splices = edits.write(before, after)
    offsets = [offset for splice in splices for offset in (splice.start, splice.end)]
    assert offsets == sorted(offsets)
    assert result.is_written and spliced(before.text, splices) == result.text
    return result


def __getattr__(name):
    if name not in edits.__all__:
        raise AttributeError(name)
    member = getattr(edits, name)
    return partial(apply, member) if isfunction(member) else member
