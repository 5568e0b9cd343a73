"""Mutates blueprints, by hand: `python -m tests.fuzz SECONDS [SEED]`.

Reading must raise nothing but ReadError, and read the same after another text as it does afresh or in one piece.
"""

import random
import sys
import tempfile
import time

from designer.languages.aos.blueprint import read_blueprint
from designer.text import ReadError
from designer.text.yaml import Entry
from designer.text.yaml.builder import build
from tests.aos.edits.test_random_edits import TEXTS
from tests.readings import outcome, spans
from tests.samples import ROOT, SHARED

SCRAPS = [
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


def mutated(text, chance):
    at, lines = chance.randint(0, len(text)), text.splitlines(keepends=True) or [""]
    row, scrap = chance.randrange(len(lines)), chance.choice(SCRAPS)
    match chance.randrange(8):
        case 0 | 1:
            return text[:at] + scrap + text[at + chance.choice((0, 0, 1, 5)) :]
        case 2:
            return text[:at] + text[at + chance.choice((1, 2, 20, 400)) :]
        case 3:
            del lines[row : row + chance.randint(1, 6)]
        case 4:
            lines[row:row] = lines[(start := chance.randrange(len(lines))) : start + chance.randint(1, 9)]
        case 5:
            lines[row] = chance.choice((" " + lines[row], "  " + lines[row], lines[row][2:], scrap + lines[row]))
        case 6:
            lines[row] = f"{lines[row].partition(':')[0]}: {scrap}\n"
        case 7:
            lines[row] = f"{lines[row].rstrip()}{scrap}\n"
    return "".join(lines)


def read_and_compare(text, previous):
    """The blueprint, or None for a text that is refused."""
    assert outcome(text, previous) == outcome(text), "the incremental reading differs"
    try:
        blueprint = read_blueprint(text, previous)
    except ReadError:
        return None
    whole = build(text, start=int(text.startswith("\ufeff"))).root
    assert list(spans(blueprint.source.root)) == list(spans(Entry(text, "", whole.start, whole.start, whole, 0)))
    return blueprint


def main(seconds, seed=0):
    paths = [*ROOT.glob("resources/starters/*.yaml"), *SHARED.glob("aos/blueprints/*.yaml")]
    samples = [*TEXTS * 5, *(path.read_bytes().decode() for path in sorted(paths))]
    chance, deadline = random.Random(seed), time.monotonic() + seconds
    tried = read = 0
    while time.monotonic() < deadline:
        good, previous = chance.choice(samples), None
        for _ in range(30):
            text = mutated(good, chance)
            text = mutated(text, chance) if chance.random() < 0.3 else text
            try:
                blueprint = read_and_compare(text, previous)
            except Exception:
                with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".py", delete=False) as report:
                    report.write(f"previous = {previous and previous.text!a}\ntext = {text!a}\n")
                print(f"Text {tried + 1} fails. It is in {report.name}.")
                raise
            tried += 1
            if blueprint:
                good, previous, read = text, blueprint, read + 1
    assert tried / 4 < read < tried, f"{read} of {tried} texts were read: both outcomes must come up"
    print(f"{tried} texts: {read} read, {tried - read} refused, no fault.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
