"""The comparison of one root module: what OpenTofu expects of it, and where we disagree."""

import json
import re
import traceback
from collections import Counter
from typing import NamedTuple

from designer.diagram import draw
from designer.languages.registry import language_for
from designer.languages.terraform.config.dependencies import postorder
from designer.model.findings import Severity
from designer.model.plan import InputError
from designer.text import ReadError, files
from designer.ui.canvas.pictures import picture_without_window
from tests.terraform.compare.oracle import Verdict
from tests.terraform.compare.plans import is_managed_resource, plan_differences
from tests.terraform.compare.roots import resource_addresses
from tests.terraform.compare.variables import made_up_inputs

_OF_THE_MACHINE = re.compile(r"path\.cwd|(abspath|pathexpand|plantimestamp|rsadecrypt|base64gzip)\(|provider::")


class Expectation(NamedTuple):
    """What OpenTofu makes of a root module."""

    verdict: Verdict
    reason: str  # why it is not accepted, or not planned
    inputs: dict[str, str]
    planned: dict[str, dict] | None  # the values by address


def expectation_for(root, oracle):
    verdict, reason = oracle.validate(root)
    if verdict != Verdict.ACCEPTED:
        return Expectation(verdict, reason, {}, None)
    inputs = made_up_inputs(root)
    answer = oracle.plan(root, inputs)
    if answer.status:
        inputs = made_up_inputs(root, rejected=answer.variables)
        answer = oracle.plan(root, inputs)
    if answer.status:
        return Expectation(verdict, "; ".join(answer.causes), inputs, None)
    return Expectation(verdict, "", inputs, json.loads(answer.output))


def disagreements(root, expected, counts, picture=None):
    """A sentence for each disagreement. What agrees is added to `counts`. `picture` is where to keep a PNG."""
    try:
        language = language_for(root)
        project = language.open(root)
        model = project.read(project.texts())
    except ReadError as error:
        if expected.verdict == Verdict.REFUSED:
            counts["open: unreadable, and OpenTofu refuses it"] += 1
            counts["check: an error where OpenTofu refuses"] += 1
        else:
            yield f"open: {error.file}:{error.line}: {error.cause}"
    except files.FileError as error:
        yield f"open: {error}"
    except Exception as error:
        yield f"open: {_crash(error)}"
    else:
        counts["open: opened"] += 1
        yield from _step("check", _check(language, model, expected, counts))
        yield from _step("draw", _draw(root, model, counts, picture))
        if expected.planned is not None:
            yield from _step("plan", _plan(root, model, expected, counts))


def _step(name, sentences):
    """Names the step in each sentence. A crash ends only this step."""
    try:
        yield from (f"{name}: {sentence}" for sentence in sentences)
    except Exception as error:
        yield f"{name}: {_crash(error)}"


def _crash(error):
    """Where the exception came from. Its message is left out, because that may hold a secret."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} at {frame.filename}:{frame.lineno}"


def _check(language, model, expected, counts):
    findings = language.checker().check(model)
    errors = [finding for finding in findings if finding.severity == Severity.ERROR]
    if expected.verdict == Verdict.NOT_JUDGED:
        counts[f"check: {'an' if errors else 'no'} error where OpenTofu does not judge"] += 1
    elif expected.verdict == Verdict.REFUSED and errors:
        counts["check: an error where OpenTofu refuses"] += 1
    elif expected.verdict == Verdict.REFUSED:
        yield f"no error, but OpenTofu refuses it: {expected.reason}"
    elif not errors:
        counts["check: no error where OpenTofu accepts"] += 1
    else:
        for error in errors:
            file, line, _ = model.position_of(error.path)
            yield f"OpenTofu accepts it, but {file}:{line} has the error {error.rule}: {error.message}"


def _draw(root, model, counts, picture):
    drawing, declared = draw(model), resource_addresses(root)
    drawn = Counter(key for node in drawing.visible.nodes.values() for key in node.members)
    for address in sorted(declared | set(filter(is_managed_resource, drawn))):
        if address not in declared:
            yield f"{address} is drawn, but not declared"
        elif drawn[address] != 1:
            yield f"{address} is drawn {drawn[address]} times"
        else:
            counts["draw: resource blocks drawn once"] += 1
    if b"</svg>" in picture_without_window(drawing, ".svg"):
        counts["draw: pictures exported"] += 1
    else:
        yield "the picture is not SVG"
    if picture:
        picture.parent.mkdir(parents=True, exist_ok=True)
        picture.write_bytes(picture_without_window(drawing, ".png"))


def _plan(root, model, expected, counts):
    try:
        plan, _ = model.plan(expected.inputs, None)
    except (InputError, ReadError) as error:
        yield f"OpenTofu plans it, but we refuse: {error}"
        return

    def may_know_more(name):
        return _needs_outside_facts(model.defaults.analysis, plan.keys[name])

    differences = list(plan_differences(plan, expected.planned, counts, may_know_more))
    if not differences:
        counts["plan: roots that agree"] += 1
    yield from differences


def _needs_outside_facts(analysis, key):
    """Whether a block depends on a data source, or on the machine that plans it."""
    items = analysis.configuration.items
    for need in postorder(key, analysis.dependencies.of, set()):
        if item := items.get(need):
            texts = [use.code.text for use in item.node.module.uses(item.declaration)]
            if item.declaration.kind == "data" or any(map(_OF_THE_MACHINE.search, texts)):
                return True
    return False
