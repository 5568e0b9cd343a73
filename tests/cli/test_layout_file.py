"""The layout file, in the commands."""

import json

import pytest

from designer.cli import main
from designer.languages.aos.console_layout import stored_boxes
from tests.samples import VERSION_LINE, blueprint_in
from tests.ui.sample_site import SITE

LAYOUT = {"format": 1, "shapes": {"files": {"x": 4000, "y": 8}, "front": {"x": 0, "y": 0, "folded": True}}}


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site.yaml").write_bytes((VERSION_LINE + SITE).encode())
    (tmp_path / "site.yaml.layout").write_text(json.dumps(LAYOUT))
    return tmp_path / "site.yaml"


def export(site, name, *options):
    assert main(["export", str(site), "-o", str(site.with_name(name)), *options]) == 0
    return site.with_name(name)


def shapes(path):
    return json.loads(path.with_name(path.name + ".layout").read_bytes())["shapes"]


def test_keep_copies_the_layout_file_and_leaves_the_template_alone(site):
    out = export(site, "out.yaml")
    assert out.read_bytes() == site.read_bytes() and shapes(out)["files"] == {"x": 4000, "y": 8}


def test_another_layout_file_is_replaced_only_by_force(site):
    site.with_name("out.yaml.layout").write_text("theirs")
    assert main(["export", str(site), "-o", str(site.with_name("out.yaml"))]) == 1
    assert not site.with_name("out.yaml").exists()
    assert "files" in shapes(export(site, "out.yaml", "--force"))


@pytest.mark.parametrize("name", ["out.yaml", "out.json"])
def test_console_puts_the_layout_into_the_template_with_room_for_folded_containers(site, name):
    boxes = stored_boxes(blueprint_in(export(site, name, "--layout", "console")))
    assert boxes["files"][:2] == (4000, 8) and boxes["front"].contains(boxes["web"])
    assert not boxes["front"].overlaps(boxes["back"]) and not site.with_name(name + ".layout").exists()


def test_arrange_ignores_the_stored_positions(site):
    assert stored_boxes(blueprint_in(export(site, "out.yaml", "--layout", "arrange")))["files"].x < 2000


@pytest.mark.parametrize(("layout", "is_folded"), [("keep", True), ("arrange", True), ("none", False)])
def test_a_picture_has_the_folds(site, qapp, layout, is_folded):
    svg = export(site, "out.svg", "--layout", layout).read_text(encoding="utf-8")
    assert (">2 inside<" in svg, ">web<" not in svg) == (is_folded, is_folded)


def test_rename_renames_the_entry(site):
    assert main(["rename", str(site), "front", "main"]) == 0
    assert shapes(site) == {"files": LAYOUT["shapes"]["files"], "main": LAYOUT["shapes"]["front"]}


def test_a_damaged_file_is_named_and_left_alone(site, capsys):
    site.with_name("site.yaml.layout").write_text("{")
    assert main(["rename", str(site), "front", "main"]) == 0
    assert "site.yaml.layout: The layout file is ignored. Line 1" in capsys.readouterr().err
    assert site.with_name("site.yaml.layout").read_text() == "{" and "main" in blueprint_in(site).elements


@pytest.mark.parametrize("layout", ["none", "console", "arrange"])
def test_a_replaced_template_does_not_pass_on_its_layout_file(site, layout):
    export(site, "out.yaml")
    export(site, "out.yaml", "--layout", layout, "--force")
    assert not site.with_name("out.yaml.layout").exists()


@pytest.mark.parametrize("layout", ["console", "arrange"])
def test_a_layout_that_cannot_be_stored_is_an_error(site, capsys, layout):
    site.write_bytes(site.read_bytes() + b"metadata: mine\n")
    assert main(["export", str(site), "-o", str(site.with_name("out.yaml")), "--layout", layout]) == 1
    assert "metadata is not a map" in capsys.readouterr().err


def test_rename_says_what_it_wrote_when_the_layout_file_is_read_only(site, capsys):
    site.with_name("site.yaml.layout").chmod(0o444)
    assert main(["rename", str(site), "front", "main"]) == 2
    assert f"Already written: {site}" in capsys.readouterr().err


def test_conflict_markers_are_named(site, capsys):
    site.with_name("site.yaml.layout").write_text("{\n<<<<<<< ours\n=======\n>>>>>>> theirs\n}")
    export(site, "out.yaml")
    assert "git conflict markers" in capsys.readouterr().err
