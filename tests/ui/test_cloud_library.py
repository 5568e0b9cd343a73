"""The template library, against the stand-in."""

import pytest

from designer.ui.cloud.widgets.obstacles import Obstacles
from tests.cloud.stand_in.__main__ import NETWORK, SERVERS
from tests.terraform_site import SITE, write_tree
from tests.ui.cloud_driver import (
    answer,
    browser,
    click,
    click_row,
    dialogs,
    fill,
    idle,
    press,
    rows,
    sign_in,
    wait,
    zipped,
)

BLUEPRINT = """
    node_templates:
      net:
        type: HuaweiCloud.VPC.VPC
        properties: {name: net, cidr: 10.0.0.0/16}
"""


@pytest.fixture(autouse=True)
def website(rfs):
    sign_in(rfs)
    return rfs.add_template("website", NETWORK, NETWORK + SERVERS)


def save(app, *scripts):
    with dialogs(*scripts):
        app.command("Save to the library")


def confirm(dialog):
    click(dialog.button)


def test_any_version_opens(app):
    library = browser(app, "Template library…")
    assert rows(library.table)[0][:2] == ("website", "V2") and not library.open_button.isEnabled()
    press(library.table, "Down")
    idle(library)
    assert [row[0] for row in rows(library.versions)] == ["V2", "V1"]
    click(library.open_button)
    wait(lambda: app.window.storages)
    assert (app.storage.name, app.storage.path, app.document.text) == ("website", None, NETWORK + SERVERS)
    assert browser(app, "Template library…") is library
    click_row(library.versions, "V1")
    click(library.open_button)
    wait(lambda: len(app.window.storages) == 2)
    assert (app.storage.name, app.document.text) == ("website-V1", NETWORK)


def test_versions_that_cannot_be_read_say_so(app, rfs):
    rfs.inject("list_template_versions", "403")
    library = browser(app, "Template library…")
    click_row(library.table, "website")
    idle(library)
    assert rfs.requests[-1].id in library.versions_problem.text() and not library.open_button.isEnabled()


def test_a_design_becomes_a_new_version_without_its_values(app, rfs, website):
    def script(dialog):
        fill(dialog.names, "website")
        wait(lambda: dialog.effect.text() == "This adds a version to website, after V2.")
        fill(dialog.description, "More servers")
        press(dialog.description, "Return")

    app.open_path(write_tree(app.folder / "site", {"main.tf": NETWORK + SERVERS, "terraform.tfvars": "servers = 77\n"}))
    library = browser(app, "Template library…")
    app.activate()
    rfs.inject("create_template_version", "lost_reply")
    save(app, script)
    (request,) = rfs.calls("create_template_version")
    assert request.body == {"template_body": website.versions[2].content, "version_description": "More servers"}
    assert "huaweicloud_compute_instance" in request.body["template_body"] and b"77" not in request.content
    assert app.messages[-1] == f"Saved as V3 of website in {rfs.region}."
    wait(lambda: rows(library.table)[0][1] == "V3")


def test_a_blueprint_becomes_a_new_template_by_its_export(app, rfs):
    def script(dialog):
        wait(lambda: "makes a new template" in dialog.effect.text())
        assert dialog.names.currentText() == "site" and dialog.zip_box.isHidden()
        fill(dialog.names, "1 site")
        confirm(dialog)
        wait(lambda: "A name starts with" in dialog.notice.text())
        fill(dialog.names, "site")
        rfs.inject("create_template", "403")
        confirm(dialog)
        wait(lambda: "no permission" in dialog.notice.text())
        confirm(dialog)

    app.open(BLUEPRINT)
    save(app, script)
    assert 'resource "huaweicloud_vpc" "net"' in rfs.templates["site"].versions[0].content


def test_a_literal_secret_is_refused_with_its_place(app, rfs):
    def script(dialog):
        view = dialog.findChild(Obstacles).list
        view.setFocus()
        press(view, "Home", "Down", "Return")

    text = NETWORK + SERVERS.replace('key_pair         = "key-office"', 'admin_pass = "Tr0ub4dor-3xyz"')
    app.open_text(text, "main.tf")
    save(app, script)
    assert app.document.selection == ["huaweicloud_compute_instance.web"] and rfs.requests == []


def test_a_text_that_does_not_parse_is_refused(app, rfs):
    texts = []
    app.open_text("resource {{", "main.tf")
    save(app, answer("Close", texts))
    assert "cannot be saved in the library" in texts[0] and rfs.requests == []


def test_a_design_with_modules_needs_the_address_of_its_zip(app, rfs):
    def script(dialog):
        confirm(dialog)
        wait(lambda: "Give the address" in dialog.notice.text())
        assert rfs.calls("create_template") == []
        fill(dialog.zip_box.line, rfs.upload("site.zip", content))
        confirm(dialog)

    content = zipped(SITE)
    app.open_path(write_tree(app.folder / "site", SITE))
    save(app, script)
    assert rfs.templates["site"].versions[0].content == content


def test_cancelling_a_save_that_is_on_its_way_says_that_it_may_have_arrived(app, rfs):
    def script(dialog):
        confirm(dialog)
        wait(lambda: rfs.calls("create_template"))
        press(dialog, "Esc")

    rfs.inject("create_template", "timeout")
    app.open(BLUEPRINT)
    save(app, script)
    assert "may have been saved" in app.messages[-1]
