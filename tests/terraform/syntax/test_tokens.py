"""The tokens for highlighting."""

import random

import pytest

from designer.languages.terraform.syntax import tokens
from tests.terraform.syntax.random_texts import native_file
from tests.terraform.syntax.trees import outcome, parse


def coloured(text, is_json=False):
    return " ".join(f"{kind[:3]}‹{text[start:end]}›" for start, end, kind in tokens(text, is_json))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('\ufeffresource "a" "b" { # c\r\n}', 'key‹resource› str‹"a"› str‹"b"› com‹# c›'),
        ("a = f(1.5, b.if, true_x) == null", "key‹a› fun‹f› con‹1.5› con‹null›"),
        ("a = [\n  for b in {} : p::q::r()]", "key‹a› con‹for› con‹in› fun‹p::q::r›"),
        ('a = "#${{b = "}"}~}//" /* c\n*/', 'key‹a› str‹"#› pla‹${› key‹b› str‹"}"› pla‹~}› str‹//"› com‹/* c\n*/›'),
        ("a = <<E\n# x\nE${b}E\n E\n# c", "key‹a› str‹<<E\n# x\nE› pla‹${› pla‹}› str‹E\n E› com‹# c›"),
        ('a = "$${b\n}} c = 1 /* d', 'key‹a› str‹"$${b› key‹c› con‹1› com‹/* d›'),
    ],
)
def test_native(text, expected):
    assert coloured(text) == expected


def test_json():
    expected = 'com‹"//"› com‹"c"› key‹"a"› con‹-1› str‹"x› pla‹${{b = 1}}› str‹"› con‹null› str‹"y›'
    assert coloured('{"//": "c", "a": [-1, "x${{b = 1}}", null, "y', True) == expected


def test_a_scan_can_start_at_any_entry():
    rng = random.Random(1)
    texts = [text for text in (native_file(rng) for _ in range(200)) if isinstance(outcome(text), str)]
    assert len(texts) > 100
    for text in texts:
        spans = list(tokens(text, False))
        for origin, _ in parse(text).entries:
            assert list(tokens(text, False, origin)) == [span for span in spans if span[0] >= origin], text
