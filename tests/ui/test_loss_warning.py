"""The warning of a gesture that would destroy data or a public address."""

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from designer.model.findings import Case
from designer.model.protocols import Starter
from designer.ui.window import file_actions
from tests.ui.drawer import Drawer
from tests.ui.reviewing import Reviewing


@pytest.fixture(params=["aos", "terraform"])
def site(request, app):
    return Reviewing(app, request.param)


def test_dragging_the_database_to_another_subnet_warns_and_leads_to_the_changes(app, site):
    site.move_database()
    assert site.warning.startswith(f"{site.database} would lose") and site.subnet_property in site.warning
    assert "comparison" not in vars(app.workspace.changes) and app.canvas.hasFocus()
    app.click(app.workspace.loss_toast.button)
    assert site.rows[0] == "Losses (1)" and site.panel.list.hasFocus() and not site.warning


def test_one_key_undoes_the_gesture_and_the_warning(app, site):
    texts = app.document.texts
    site.move_database()
    assert site.warning
    app.keys("Ctrl+Z")
    assert app.document.texts == texts and not site.warning and not app.workspace.loss_toast.button.isVisible()


def test_it_names_only_what_the_gesture_has_added(app, site):
    site.move_database()
    assert site.warning
    site.fill(site.database, "flavor", "rds.mysql.n1.xlarge.2.ha")
    assert not site.warning
    site.delete(site.address)
    assert site.warning.startswith(site.address) and "address" in site.warning and site.database not in site.warning


def test_a_new_range_replaces_the_database_in_the_subnet(app, site):
    site.fill(site.subnet, "cidr", "192.168.30.0/24" if site.is_aos else "10.0.30.0/24")
    assert site.warning.startswith(site.database) and site.subnet in site.warning


def test_it_leaves_the_gestures_own_notice_in_view(app, site):
    site.delete(site.database)
    workspace = app.workspace
    assert "deleted" in site.warning and workspace.toast.isVisible()
    assert workspace.loss_toast.geometry().bottom() < workspace.toast.y()
    assert workspace.loss_toast.geometry().contains(workspace.loss_toast.button.geometry())


def test_what_is_new_counts_only_once_it_is_saved(app, site):
    app.document.select([site.database])
    app.keys("Ctrl+1", "Ctrl+D")
    (site.database,) = app.document.selection
    assert not site.warning
    site.move_database()
    assert not site.warning
    app.keys("Ctrl+S")
    site.move_database(site.subnet)
    assert site.warning.startswith(site.database)


def test_saving_a_typed_value_at_once_still_warns(app, site):
    app.document.select([site.subnet])
    path = app.document.model.property_path(site.subnet, "cidr")
    app.click(app.field(*path, form=app.workspace.properties.form).editor)
    app.keys("Ctrl+A")
    app.type("192.168.3.0/25" if site.is_aos else "10.0.3.0/25")
    app.keys("Ctrl+S")
    assert not app.storage.is_modified and site.warning.startswith(site.database)


def test_keys_that_come_before_the_check_are_judged_by_what_was_saved_between_them(app, site):
    app.document.select([site.database])
    app.keys("Ctrl+1")
    for keys in "Ctrl+D", "Ctrl+S", "Del":  # without a turn of the event loop
        QTest.keySequence(app.canvas, QKeySequence(keys))
    assert "it is deleted" in site.warning


def test_typing_does_not_warn_and_neither_does_the_next_gesture(app, site):
    site.retype(".3.0/24", ".3.0/25")
    assert not site.warning
    site.fill(site.database, "flavor", "rds.mysql.n1.xlarge.2.ha")
    assert not site.warning


def test_a_chosen_revision_counts_in_place_of_the_saved_file(app, site):
    site.commit("Deployed")
    site.move_database()
    app.keys("Ctrl+S")
    app.command("Compare with a git revision")
    app.keys("Return", "Ctrl+7")
    site.move_database(site.subnet)
    assert not site.warning
    site.move_database()
    assert site.warning.startswith(site.database)


def test_neither_an_invalid_input_nor_an_unreadable_baseline_silences_it(app, site):
    site.commit("Deployed")
    app.command("Compare with a git revision")
    app.type("no-such-branch\n")
    app.workspace.inputs.set_case(Case({"web-count" if site.is_aos else "zones": "{"}))
    site.move_database()
    assert site.warning.startswith(site.database)


def test_a_gesture_in_the_architecture_view_warns(app, site):
    app.keys("F6")
    drawer = Drawer(app, None)
    card, band = (drawer.index.shapes_of(key)[0] for key in (site.database, site.other_subnet))
    app.drag(drawer.at(card.key), drawer.free(band.key))
    assert site.warning.startswith(site.database)


def test_a_template_that_was_never_saved_has_nothing_to_lose(app, site):
    file_actions.new(app.window, app.document.language, Starter("copy", "", "", app.document.texts))
    app.settle()
    site.move_database()
    assert not site.warning


def test_renaming_an_element_of_a_blueprint_warns_and_a_moved_block_does_not(app, site):
    app.rename(site.database, "sales")
    assert app.document.selection[0].endswith("sales") and ("renaming" in site.warning) == site.is_aos
