"""A fuzzer for the parsers. Run it by hand: `python -m tests.fuzz SECONDS [SEED] [--language terraform]`.

Parsing must be quick, and raise nothing but ReadError. An incremental parse must equal a fresh one, and a parser's
shortcuts must agree with its general path.
"""

import argparse
import json
import random
import tempfile
import time

from designer.languages.aos.blueprint import read_blueprint
from designer.text import ReadError
from designer.text.yaml import Entry, Source
from designer.text.yaml.builder import build
from tests.aos.edits.test_random_edits import TEXTS
from tests.parse_results import outcome, spans
from tests.samples import ROOT, SHARED
from tests.terraform.syntax import random_texts, trees

SLOW = 1.0  # seconds of CPU, for all the parses of one text
FRAGMENTS = [
    *" \t\n\r:-#,[]{}'\"|>&*!?%@`\\<=.0x\xa0\u3000\u200b\ufeff：\x85\u2028\x00\ud800网🚀",
    *(
        "\r\n",
        "\n  ",
        "\n    ",
        ": ",
        "- ",
        "? ",
        " # ",
        "\n---\n",
        "\n...\n",
        "\n```\n",
        "\n<<<<<<< a\n",
        "null",
        "1e999",
    ),
    *(
        " &a ",
        " *a",
        "<<: *a",
        "|+\n",
        ">-2\n",
        "!!str ",
        "!!map ",
        "%YAML 1.3\n---\n",
        '"\\ud83d\\ude80"',
        '"\\UFFFFFFFF"',
    ),
    *("{u: http://x}", "{get_input: []}", "{get_attribute: 1}", "requirements: [[1], {a: {node: []}}]", "metadata: 1"),
]


def mutate(text, rng):
    offset = rng.randint(0, len(text))
    lines = text.splitlines(keepends=True) or [""]
    row = rng.randrange(len(lines))
    fragment = rng.choice(FRAGMENTS)
    match rng.randrange(8):
        case 0 | 1:
            return text[:offset] + fragment + text[offset + rng.choice((0, 0, 1, 5)) :]
        case 2:
            return text[:offset] + text[offset + rng.choice((1, 2, 20, 400)) :]
        case 3:
            del lines[row : row + rng.randint(1, 6)]
        case 4:
            start = rng.randrange(len(lines))
            lines[row:row] = lines[start : start + rng.randint(1, 9)]
        case 5:
            lines[row] = rng.choice((" " + lines[row], "  " + lines[row], lines[row][2:], fragment + lines[row]))
        case 6:
            lines[row] = f"{lines[row].partition(':')[0]}: {fragment}\n"
        case 7:
            lines[row] = f"{lines[row].rstrip()}{fragment}\n"
    return "".join(lines)


def parse_and_compare(text, previous):
    """The blueprint, or None for a text that does not parse."""
    assert outcome(text, previous) == outcome(text), "the incremental parse differs"
    try:
        blueprint = read_blueprint(text, previous)
    except ReadError:
        return None
    whole = build(text, start=int(text.startswith("\ufeff"))).root
    assert list(spans(blueprint.source.root)) == list(spans(Entry.for_root(text, whole)))
    return blueprint


def parse_and_compare_terraform(text, previous):
    """The file, or None for a text that does not parse."""
    name = "main.tf.json" if text.lstrip().startswith("{") else "main.tf"
    trees.check_tokens(text, name.endswith(".json"))
    fresh = trees.outcome(text, name)
    assert trees.outcome(text, name, previous) == fresh, "the incremental parse differs"
    assert name.endswith(".json") or trees.general_outcome(text) == fresh, "the general parser differs"
    try:
        file = trees.parse(text, name, previous)
    except ReadError:
        return None
    trees.check_offsets(file)
    return file


def blueprint_samples(rng):
    paths = [*ROOT.glob("resources/starters/*.yaml"), *SHARED.glob("aos/blueprints/*.yaml")]
    samples = [*TEXTS * 5, *(path.read_bytes().decode() for path in sorted(paths))]
    samples += [json.dumps(Source(text).data, indent=indent) for text in TEXTS for indent in (None, 2)]
    while True:
        yield rng.choice(samples)


def terraform_samples(rng):
    while True:
        yield random_texts.json_file(rng) if rng.random() < 0.3 else random_texts.native_file(rng)


LANGUAGES = {
    "aos": (blueprint_samples, mutate, parse_and_compare),
    "terraform": (terraform_samples, random_texts.mutate, parse_and_compare_terraform),
}


def main(seconds, seed, language):
    make_samples, damage, compare = LANGUAGES[language]
    rng = random.Random(seed)
    samples = make_samples(rng)
    deadline = time.monotonic() + seconds
    tried = parsed = 0
    while time.monotonic() < deadline:
        valid, previous = next(samples), None
        for _ in range(30):
            text = damage(valid, rng)
            text = damage(text, rng) if rng.random() < 0.3 else text
            try:
                started = time.process_time()
                result = compare(text, previous)
                assert time.process_time() - started < SLOW, "the parse is slow"
            except Exception:
                with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".py", delete=False) as report:
                    report.write(f"previous = {previous and previous.text!a}\ntext = {text!a}\n")
                print(f"Text {tried + 1} fails. It is in {report.name}.")
                raise
            tried += 1
            if result:
                valid, previous = text, result
                parsed += 1
    assert tried / 5 < parsed < tried, f"{parsed} of {tried} texts parsed: both outcomes must occur"
    print(f"{tried} texts: {parsed} parsed, {tried - parsed} rejected, no failure.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--language", choices=LANGUAGES, default="aos")
    main(**vars(parser.parse_args()))
