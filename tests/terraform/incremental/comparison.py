"""Compares a model that starts from an earlier one with a fresh read, over random edits of the text."""

import re
from contextlib import suppress
from difflib import unified_diff

from designer.languages.terraform.model import TerraformModel
from designer.languages.terraform.reader import Reader
from designer.model.plan import InputError
from designer.text import ReadError
from designer.text.splices import common_prefix_length

BLOCK = re.compile(r"(?ms)^\w[^\n]*\{\n.*?^\}\n|^\w[^\n]*\}\n")
VALUE = re.compile(r"(?m)^[ ]*[\w-]+ += (.*[^{\[(,\n])\n")
LABEL = re.compile(r'(?m)^(?:resource "\w+"|data "\w+"|variable|output|module) "([\w-]+)"')
META = [
    "count = 0",
    "count = 2",
    'for_each = toset(["a", "b"])',
    "sensitive = true",
    "# aos-designer: ignore open-port",
]


def edited(texts, random, donors):
    """The texts after one edit, which may take a block or a value from the `donors`."""
    name = random.choices(list(texts), [len(text) ** 0.5 + 3 for text in texts.values()])[0]
    text, donor = texts[name], random.choice([texts[name], donors[name], *random.sample(list(donors.values()), 1)])

    def one(pattern, source):
        return random.choice(list(pattern.finditer(source)))

    with suppress(IndexError):  # the file has no such thing
        match random.choice(["value"] * 4 + ["line", "meta", "add", "delete", "move", "rename", "restore", "blank"]):
            case "value":
                start, end = one(VALUE, text).span(1)
                text = text[:start] + one(VALUE, donor)[1] + text[end:]
            case "line":
                start, end = one(VALUE, text).span()
                text = text[:start] + random.choice(["", one(VALUE, donor)[0]]) + text[end:]
            case "meta":
                start = one(VALUE, text).start()
                text = f"{text[:start]}  {random.choice(META)}\n{text[start:]}"
            case "add":
                start = random.choice([0, *(block.end() for block in BLOCK.finditer(text))])
                text = (
                    text[:start] + one(BLOCK, donor)[0].replace('" {', random.choice(['" {', '2" {']), 1) + text[start:]
                )
            case "delete":
                text = text.replace(one(BLOCK, text)[0], "", 1)
            case "move":
                block, other = one(BLOCK, text)[0], random.choice([name, random.choice(list(texts))])
                texts = texts | {name: text.replace(block, "", 1)}
                return texts | {other: random.choice([block + texts[other], texts[other] + block])}
            case "rename":
                label = one(LABEL, text)[1]
                pattern = random.choice([rf'(?<="){label}(?=" \{{)', rf'(?<=["\.]){label}\b'])
                return {file: re.sub(pattern, f"{label}x", each) for file, each in texts.items()}
            case "restore":
                text = donors[name]
            case "blank":
                text = "\n" + text
    return texts | {name: text}


def shown(model, key):
    """What an element's shape and form show."""
    element = model.graph.elements[key]
    shape = element.name, element.type, element.condition, element.multiplicity, element.links
    return shape, model.subtitle(key), model.dangling(key), fields(model.forms.form(element.path))


def fields(found):
    return [
        (
            each.path,
            each.state,
            each.editor,
            each.text,
            each.result,
            each.is_secret,
            each.help_lines,
            fields(each.children()),
        )
        for each in found
        if each.is_listed
    ]


def outcome(model, with_forms):
    graph, findings = model.graph, model.check(None) + model.check("rfs")
    found = {
        "findings": [
            (each.rule, each.severity, each.message, each.path, model.span_of(each.path)) for each in findings
        ],
        "links": graph.links,
        "containment": list(graph.containment.items()),
        "elements": [
            (key, each.condition, each.multiplicity, each.links, model.subtitle(key), model.dangling(key))
            for key, each in graph.elements.items()
        ],
        "places": [
            [part[:2] for part in item.declaration.parts] for item in model.revision.configuration.items.values()
        ],
        "forms": {key: shown(model, key) for key in graph.elements if with_forms},
    }
    with suppress(ReadError, InputError):
        plan, findings = model.plan({}, None)
        found["plan"] = plan, [(each.rule, each.severity, each.message, each.path) for each in findings]
    return found


def report(found, expected, previous, model):
    """The edit, and where two outcomes first differ."""
    old, new = ("".join(each.texts.values()).splitlines() for each in (previous, model))
    start = max(0, common_prefix_length(repr(found), repr(expected)) - 200)
    return "\n".join([*unified_diff(old, new), *(repr(each)[start : start + 400] for each in (found, expected))])


def compare_edits(texts, folder, random, count, donors=None, with_forms=False):
    """Applies edits, some to older models and some never evaluated."""
    reader = Reader(folder)
    history = [TerraformModel(reader, texts)]
    outcomes = {history[0]: outcome(history[0], with_forms)}
    for _ in range(count):
        previous = history[-1] if random.random() < 0.8 else random.choice(history)
        try:
            model = TerraformModel(reader, edited(previous.texts, random, donors or texts), previous)
        except ReadError:
            continue
        history.append(model)
        if random.random() < 0.15:
            continue
        outcomes[model] = found = outcome(model, with_forms)
        for part, expected in outcome(TerraformModel(Reader(folder), model.texts), with_forms).items():
            assert found[part] == expected, report(found[part], expected, previous, model)
        if previous in outcomes:
            kept = model.graph.elements.keys() - set(model.changed_since(previous))
            for key in kept & found["forms"].keys():
                now, before = found["forms"][key], outcomes[previous]["forms"][key]
                assert now == before, report(now, before, previous, model)
