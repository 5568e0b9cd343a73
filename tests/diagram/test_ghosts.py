"""Where ghosts go, and where a picture of a difference has its shapes."""

from itertools import combinations
from random import Random

import pytest

from designer.diagram import Diagram, draw
from designer.diagram.ghosts import GhostPlacer
from designer.diagram.layout_file import format_layout, parse_layout
from designer.diagram.marks import Mark
from designer.diagram.offsets import relative_boxes
from designer.diagram.old_layout import lay_out, stored_places
from designer.diagram.overlay import overlay_of
from designer.languages.registry import LANGUAGES
from designer.layout import TILE, Box
from designer.layout.nesting import footprint
from designer.text import Refused
from tests.diagram.differences import (
    BACK,
    BLOCKS,
    FRONT,
    JOBS,
    LOGS,
    OPEN,
    VPC,
    WEB,
    block,
    difference_of,
    server,
    site,
)

NEW = "huaweicloud_compute_instance.new"
STARTERS = [(language, starter.texts) for language in LANGUAGES.values() for starter in language.starters()]


def edited(old, new):
    """The old drawing, the drawing after the edit, and the places that the window has noted."""
    before = draw(old)
    return before, before.edited(draw(new).diagram, {}, {}), relative_boxes(before.diagram, before.boxes, before.boxes)


def overlay_for(old, new, drawing, places):
    return overlay_of(difference_of(old, new), drawing, places, GhostPlacer())


def check_room(drawing, overlay):
    """Each ghost lies in its parent, and on no shape but its containers."""
    both, boxes = Diagram(drawing.visible.nodes | overlay.ghosts, {}), drawing.visible_boxes | overlay.boxes
    areas = {key: footprint(both.graph.shapes[key], box) for key, box in boxes.items()}
    for key, node in overlay.ghosts.items():
        assert node.parent is None or boxes[node.parent].contains(boxes[key]), key
    for one, other in combinations(boxes, 2):
        if other in overlay.ghosts and areas[one].overlaps(areas[other]):
            assert one in both.ancestors(other) or other in both.ancestors(one), (one, other)


def test_ghosts_stay_where_they_were():
    old, new = site(), site({JOBS: "", BACK: "", LOGS: ""})
    before, drawing, places = edited(old, new)
    overlay = overlay_for(old, new, drawing, places)
    assert overlay.boxes == {key: before.boxes[key] for key in (JOBS, BACK, LOGS)}
    assert [edge[:2] for edge in overlay.removed_edges] == [(JOBS, OPEN)]


def test_a_ghost_gives_way_and_keeps_a_line_to_a_full_container():
    old, new = site(), site({JOBS: server(NEW, BACK)})
    before, drawing, places = edited(old, new)
    overlay = overlay_for(old, new, drawing, places)
    assert drawing.boxes[NEW].overlaps(before.boxes[JOBS]) and overlay.ghosts[JOBS].parent != BACK
    assert (JOBS, BACK) in [edge[:2] for edge in overlay.removed_edges]
    check_room(drawing, overlay)


def test_a_ghost_without_a_place_finds_room_in_its_container():
    old, new = site(), site({JOBS: ""})
    _, drawing, _ = edited(old, new)
    assert drawing.boxes[BACK].contains(overlay_for(old, new, drawing, {}).boxes[JOBS])


def test_a_fold_stands_for_its_marks_and_ghosts():
    old, new = site(), site({JOBS: "", WEB: server(WEB, count=3)})
    _, drawing, places = edited(old, new)
    overlay = overlay_for(old, new, drawing.with_folded({VPC, FRONT}), places)
    assert overlay.marks == {VPC: Mark.INSIDE} and set(overlay.hidden[VPC]) == {WEB, JOBS}
    assert not overlay.ghosts and not overlay.removed_edges


@pytest.mark.parametrize("later", [{}, {JOBS: "", BACK: ""}, {JOBS: "", BACK: "", WEB: "", FRONT: "", VPC: ""}])
def test_the_drawing_may_be_an_edit_ahead(later):
    old, drawing = site(), draw(site(later))
    overlay = overlay_for(old, site({JOBS: "", WEB: server(WEB, count=3)}), drawing, {})
    assert (JOBS in overlay.marks) == (JOBS in overlay.ghosts) == bool(later)
    check_room(drawing, overlay)


def test_a_picture_keeps_the_old_places():
    old, new = site(), site({JOBS: "", LOGS: block("huaweicloud_obs_bucket.other", 'bucket = "other"')})
    drawing, places = lay_out(difference_of(old, new), old, new, None, None)
    boxes = drawing.boxes | overlay_for(old, new, drawing, places).boxes
    assert draw(old).boxes.items() < boxes.items()


def test_a_new_container_does_not_push_the_one_that_its_contents_leave():
    other = "huaweicloud_vpc.other"
    old, new = site(), site({other: BLOCKS[VPC].replace("main", "other"), BACK: BLOCKS[BACK].replace(VPC, other)})
    drawing, _ = lay_out(difference_of(old, new), old, new, None, None)
    assert {key for key, box in draw(old).boxes.items() if drawing.boxes[key] != box} == {BACK, JOBS}


def test_a_picture_keeps_a_container_around_its_ghosts():
    address, binding = "huaweicloud_vpc_eip.ip", "huaweicloud_compute_eip_associate.ip"
    old = site({address: block(address), binding: block(binding, f"public_ip = {address}.address")})
    new = site({address: block(address)})
    drawing, places = lay_out(difference_of(old, new), old, new, None, None)
    assert old.graph.is_container(address) and not new.graph.is_container(address)
    assert drawing.boxes | overlay_for(old, new, drawing, places).boxes == draw(old).boxes


def stored(model, key, box):
    drawing = draw(model)
    return parse_layout(format_layout(drawing.moved(drawing.diagram, {key: box})))


def test_a_picture_follows_the_layout_files():
    old, new = site(), site({LOGS: ""})
    far, farther = Box(4000, 0, TILE, TILE), draw(new).boxes[OPEN].moved(8000, 0)
    old_layout, new_layout = stored(old, LOGS, far), stored(new, OPEN, farther)
    drawing, places = lay_out(difference_of(old, new), old, new, old_layout, new_layout)
    assert drawing.boxes == draw(new, new_layout).boxes and drawing.boxes[OPEN] == farther
    assert overlay_for(old, new, drawing, places).boxes == {LOGS: far} and stored_places(old, None) == {}


@pytest.mark.parametrize("seed", range(2 * len(STARTERS)))
def test_ghosts_never_lie_on_other_shapes(seed):
    random, (language, texts) = Random(seed), STARTERS[seed % len(STARTERS)]
    old = new = language.read(texts)
    for _ in range(20):
        transaction = new.begin()
        try:
            transaction.delete([random.choice(list(new.graph.elements))])
            new = transaction.commit().model
        except Refused:
            continue
        if len(new.graph.elements) <= max(2, len(old.graph.elements) - 5):
            break
    difference = difference_of(old, new)
    _, drawing, places = edited(old, new)
    folded = drawing.with_folded(set(list(drawing.diagram.children)[-1:]))
    assert difference.ghosts
    for each, known in (drawing, places), (drawing.arranged(), places), (folded, places), (draw(new), {}):
        check_room(each, overlay_of(difference, each, known, GhostPlacer()))
    picture, known = lay_out(difference, old, new, None, None)
    check_room(picture, overlay_of(difference, picture, known, GhostPlacer()))
