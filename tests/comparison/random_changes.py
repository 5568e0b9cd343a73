"""Random changes to a template in either language. Each takes a model, and returns the next one."""

import re
from contextlib import suppress

from designer.languages.registry import LANGUAGES
from designer.model.errors import Question
from designer.model.findings import Severity
from designer.text import ReadError, Refused

_TEXT_CHANGES = [
    (r"(?<=[=:] )[1-9]\d*(?=[,}\s])", lambda found, random: str(int(found[0]) + random.choice([-1, 1, 10]))),
    (r"(?<=[=:] )(true|false)\b", lambda found, random: "false" if found[0] == "true" else "true"),
    (r'(\b(?:\w*name|bucket|description|default) *[=:] "?)([a-z$])', lambda found, random: f"{found[1]}x{found[2]}"),
    (r"\b(10\.\d+\.|192\.168\.)(\d+)(?=\.0/24)", lambda found, random: f"{found[1]}{int(found[2]) + 100}"),
    (r"\.(large|xlarge)\.(\d)", lambda found, random: f".{found[1]}.{int(found[2]) * 2}"),
    (r"\b5_bgp\b", lambda found, random: "5_sbgp"),
    (r"(?<=[=:] )(\"?)(GPSSD|CLOUDSSD|SSD|SAS)\b", lambda found, random: f"{found[1]}ESSD"),
    (r"(cidrsubnet\([^,]+, \d+, )(\d+)", lambda found, random: f"{found[1]}{int(found[2]) + 50}"),
]
_BLOCK_CHANGES = [
    "  count = 1\n",
    "  lifecycle {\n    ignore_changes = all\n  }\n",
    "  lifecycle {\n    create_before_destroy = true\n  }\n",
]


def changed(model, read, random, count):
    """The model after `count` changes that add no error. `read` parses texts."""
    checker = LANGUAGES[model.language].checker()
    kinds = [_text] * 5 + [_range, _relink, _relink, _delete, _duplicate, _rename, _rename]
    if model.language == "terraform":
        kinds += [_meta_argument, _trigger]
    saved, allowed = model.texts, _errors(checker, model)
    for _ in range(40 * count):
        with suppress(Refused, Question, ReadError):
            candidate = read(random.choice(kinds)(model, saved, random))
            if candidate.texts != model.texts and _errors(checker, candidate) <= allowed:
                model, count = candidate, count - 1
        if not count:
            break
    return model


def _errors(checker, model):
    return sum(each.severity == Severity.ERROR for each in checker.check(model))


def _substituted(model, pattern, replacement, random):
    places = [(name, found) for name, text in model.texts.items() for found in re.finditer(pattern, text)]
    if not places:
        raise Refused("")
    name, found = random.choice(places)
    text = model.texts[name]
    return {**model.texts, name: text[: found.start()] + replacement(found, random) + text[found.end() :]}


def _text(model, saved, random):
    return _substituted(model, *random.choice(_TEXT_CHANGES), random)


def _range(model, saved, random):
    """Renumbers a range everywhere."""
    start = random.choice(
        re.findall(r"\b(?:10\.\d+|192\.168)\.(?:[1-9]\d*\.)?", "".join(model.texts.values())) or ["10.0."]
    )
    *first, last, _ = start.split(".")
    new = ".".join([*first, str((int(last) + 20) % 250), ""])
    return {name: text.replace(start, new) for name, text in model.texts.items()}


def _meta_argument(model, saved, random):
    return _substituted(
        model, r"(?m)^resource .*\{\n", lambda found, _: found[0] + random.choice(_BLOCK_CHANGES), random
    )


def _trigger(model, saved, random):
    lifecycle = f"  lifecycle {{\n    replace_triggered_by = [{_element(model, random).key}]\n  }}\n"
    return _substituted(model, r"(?m)^resource .*\{\n", lambda found, _: found[0] + lifecycle, random)


def _element(model, random):
    return random.choice([each for key, each in model.graph.elements.items() if "data." not in key])


def _edited(model, saved, edit):
    transaction = model.begin(saved)
    edit(transaction)
    return transaction.commit().model.texts


def _relink(model, saved, random):
    elements = model.graph.elements
    links = [link for each in elements.values() for link in each.outgoing_links if link.kind == "property"]
    if not links:
        raise Refused("")
    link = random.choice(links)
    target = random.choice([key for key, each in elements.items() if each.type is elements[link.target].type])
    return _edited(model, saved, lambda transaction: transaction.connect(link.source, link.name, target))


def _delete(model, saved, random):
    return _edited(model, saved, lambda transaction: transaction.delete([_element(model, random).key]))


def _duplicate(model, saved, random):
    return _edited(model, saved, lambda transaction: transaction.duplicate([_element(model, random).key]))


def _rename(model, saved, random):
    """Only what is saved gets a `moved` block."""
    element, name = _element(model, random), f"other{random.randrange(100)}"
    return _edited(model, random.choice([saved, {}]), lambda transaction: transaction.rename(element.path, name))
