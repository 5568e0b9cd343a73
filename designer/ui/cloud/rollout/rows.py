"""A plan and a deployment as the rows of the Changes panel."""

from collections.abc import Iterable, Mapping
from functools import partial

from designer.cloud.records import Outcome, Output, StackEvent
from designer.cloud.reviewing.prices import Cost, Line
from designer.cloud.wording import event_text, local_time, plain
from designer.i18n import tr
from designer.model.submission import Owner
from designer.review.changes.records import Review
from designer.ui.changes.rows import Row, note_row, section, sections_of
from designer.ui.cloud.wording import output_text
from designer.ui.icons import icon
from designer.ui.run_marks import State
from designer.ui.theme import colours


def plan_sections(review: Review, cost: Cost, notes: Iterable[str]) -> list[Row]:
    """The changes as a diff has them, but the instances before the traffic. Then the price and the notes."""
    changes = {each.key: each for each in sections_of(review)}
    first = [changes.pop((name,)) for name in ("losses", "instances") if (name,) in changes]
    changes.pop(("notes",), None)
    all_notes = dict.fromkeys([*notes, *review.comparison.notes, *cost.notes])
    return [
        *first,
        *section("price", tr("Price"), _lines("cash", cost.lines)),
        *section("unpriced", tr("Not priced"), _lines("help-circle-outline", cost.unpriced)),
        *changes.values(),
        *section("notes", tr("Notes"), [note_row((), 1, each) for each in all_notes]),
    ]


def run_sections(events: Mapping[StackEvent, Owner | None], outcome: Outcome | None) -> list[Row]:
    """What needs attention, and then the events, the newest first. The key of a row with an element ends in it."""
    failures = [_event("failure", event, owner) for event, owner in events.items() if event.is_failure]
    outputs = [_output(each) for each in outcome.outputs] if outcome else []
    return [
        *section("failures", tr("Failures"), failures),
        *section("outputs", tr("Outputs"), outputs),
        *section("events", tr("Events"), [_event("event", *each) for each in reversed([*events.items()])]),
    ]


def culprit_rows(owner: Owner) -> list[Row]:
    """The element that an error is about."""
    glyph = partial(icon, "close-circle", colours().error)
    return section("culprit", tr("What has failed"), [Row(("culprit", owner), 1, partial(plain, owner.name), glyph)])


def _lines(glyph: str, lines: Iterable[Line]) -> list[Row]:
    muted = partial(icon, glyph, colours().muted)
    return [Row((glyph, name), 1, partial(str, f"{name}{tr(': ')}{text}"), muted) for name, text in lines]


def _event(kind: str, event: StackEvent, owner: Owner | None) -> Row:
    def text() -> str:
        line = event_text(event, _name(event, owner))
        return line if kind == "failure" else f"{local_time(event.time).rpartition(' ')[2]}  {line}"

    glyph = partial(icon, "information-outline", colours().muted)
    if event.is_failure:
        glyph = partial(icon, "close-circle", colours().error)
    elif event.kind.endswith(("_IN_PROGRESS", "_COMPLETE")):
        state = State.DONE if event.kind.endswith("_COMPLETE") else State.IN_PROGRESS
        glyph = partial(icon, state.glyph, state.colour(colours()))
    return Row((kind, event, owner), 1, text, glyph)


def _name(event: StackEvent, owner: Owner | None) -> str:
    """An element that becomes several resources also says which one it is."""
    address = event.address
    if owner is None or address is None or address.type_name in owner.name:
        return owner.name if owner else ""
    name = f"{owner.name}[{address.instance_key}]" if address.instance_key else owner.name
    return name if owner.is_main else f"{name} ({address.type_name})"


def _output(output: Output) -> Row:
    glyph = partial(icon, "lock-outline" if output.is_sensitive else "content-copy", colours().muted)
    return Row(("output", output.name), 1, lambda: plain(f"{output.name} = {output_text(output)}"), glyph)
