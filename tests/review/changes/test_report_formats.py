"""The words of a report, and its Markdown."""

import re

import pytest

from designer.model.changes import Action, Certainty, Change, Comparison, PropertyChange
from designer.review.changes import wording
from designer.review.changes.line_diff import line_diff
from designer.review.changes.markdown import markdown_of
from designer.review.changes.markdown_text import code, code_block, prose
from designer.review.changes.report import report_of
from tests.review.changes.versions import resource, review_of


def test_an_unknown_effect_is_neither_an_update_nor_a_sure_replacement():
    changes = [Change("a", "a", "T", Action.REPLACE, certainty=certainty) for certainty in Certainty]
    assert list(map(wording.action_word, changes)) == ["effect unknown", "may replace", "replace"]
    assert wording.summary(Comparison(changes)) == "1 to replace, 1 that may be replaced, 1 of unknown effect"


def test_long_values_are_cut_to_where_they_differ():
    old, new = ("x" * 200 + middle + "y" * 200 for middle in ("OLD", "NEW"))
    line = wording.property_line(PropertyChange("policy", old, new, ()))
    assert re.fullmatch("policy: …x+OLDy+… → …x+NEWy+…", line) and len(line) < 180


def test_a_script_is_a_short_diff():
    lines = [f"line {n}" for n in range(5000)]
    old, new = "\n".join(lines), "\n".join([*lines[:3000], "added", *lines[3000:]])
    assert line_diff(old, new) == ["  line 2999", "+ added", "  line 3000"]
    assert line_diff(old, old.upper())[-2:] == ["- line 15", "… more lines differ"]
    assert line_diff(None, "a\nb") == ["+ a", "+ b"]
    assert line_diff("a", "b") == line_diff("a\nb", "a\r\nb") == line_diff(["a\nb"], "a\nc") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It's a plain, well-formed sentence (of 1,000).", "It's a plain, well-formed sentence (of 1,000)."),
        ("Ask @team about #12 or GH-3.", "Ask `@team` about `#12` or `GH-3`."),
        ("See www.example.com: [x](y) <b>|</b>", "See `www.example.com`: `[x](y`) `<b>|</b>`"),
        ("a `b ``c *d* :smile: &amp;", "a `` `b `` ``` ``c ``` `*d*` `:smile`: `&amp`;"),
        ("1. one\n# two", "1\\. `one\\n#` two"),
        ("www.例子", "`www`.例子"),
        ("请问@team的a_b", "请问`@team`的`a_b`"),
    ],
)
def test_text_stays_text(text, expected):
    assert prose(text) == expected


def test_code_cannot_be_closed_from_inside():
    assert code("a`b\n") == "``a`b\\n``"
    assert code_block(["  ```", "+ \x1b"], "diff") == ["````diff", "  ```", "+ \\x1b", "````"]


@pytest.fixture(scope="module")
def large_report():
    old, new = (resource("evs_volume", count=700, availability_zone=f'"{zone}"') for zone in "ab")
    return report_of(review_of(old + resource("vpc_eip"), new), "title")


def test_long_markdown_keeps_every_loss_and_says_what_it_leaves_out(large_report):
    text = markdown_of(large_report)
    losses, changes = text.split("### Changes")
    assert 60_000 < len(text) <= 65_000 and text.endswith("are not seen._\n")
    assert all(f"`{loss.change.name}`" in losses for loss in large_report.losses) and len(large_report.losses) == 701
    left_out = int(re.search(r"Left out for length: (\d+) more", changes)[1])
    assert left_out > 0 and changes.count("\n- **") + left_out == 701


@pytest.mark.parametrize("limit", [5000, 20_000])
def test_losses_whose_names_alone_are_too_long_are_counted(large_report, limit):
    text = markdown_of(large_report, limit)
    assert len(text) <= limit
    assert re.search(r"Each of these 700 would lose its data: .* and \d+ more\n", text)
    assert "its public address: `huaweicloud_vpc_eip.a`" in text
