"""Patterns in RE2's syntax, as the `regex` package runs them."""

import pytest
import regex

from designer.text.re2 import NotRe2, translate


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        (r"\d|\w|\s", "٣é\v1", ["1"]),
        (r"\bé?a", "éa", ["a"]),
        ("a$", "a\n", []),
        ("(?m)a$", "a\n", ["a"]),
        ("(?U)a+", "aa", ["a", "a"]),
        ("a(?i)b|c", "AB aB C", ["aB", "C"]),
        (r"(?i)[\W]", "ski!", ["!"]),
        ("a{,2}", "aa a{,2}", ["a{,2}"]),
        (r"\Q.*\E[[:digit:]&&]", "a1 .*&", [".*&"]),
    ],
)
def test_meaning(pattern, text, found):
    assert regex.findall(translate(pattern).pattern, text) == found


@pytest.mark.parametrize("pattern", ["(?=a)", r"(a)\1", "a++", "a{1001}", "(a{40}){40}", r"\Z", "[z-a]", "(", ")", "*"])
def test_what_re2_rejects(pattern):
    with pytest.raises(NotRe2):
        translate(pattern)


def test_the_names_of_groups():
    assert translate("(a)(?:b)(?P<x>c)(?<y>d)").names == ("", "x", "y")
