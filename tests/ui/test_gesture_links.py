"""Gestures never lose a link, or make one that the user did not ask for."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.sample_site import SITE

GROUPS = """\
  app: {type: HuaweiCloud.VPC.SecurityGroup, properties: {name: app}}
  db: {type: HuaweiCloud.VPC.SecurityGroup, properties: {name: db}}
  topic: {type: HuaweiCloud.SMN.Topic, properties: {name: topic}}
  rule:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: db}
      direction: ingress
      remoteSecurityGroupId: {get_reference: app}
    requirements:
      - securityGroupId: {node: db}
      - remoteSecurityGroupId: {node: app}
"""


@pytest.fixture(autouse=True)
def site(app):
    app.open(SITE + GROUPS)


def inside(app, key):
    return app.at(app.boxes[key].centre)


def test_the_first_paste_after_a_cut_restores_the_links(app):
    app.drag(app.at("web"), inside(app, "db"))
    app.drag(app.at("web"), inside(app, "app"))
    links = set(app.blueprint.links)
    app.click("app")
    app.keys("Ctrl+X")
    assert app.property_of("rule", "remoteSecurityGroupId") == "unset"
    app.keys("Ctrl+V")
    assert set(app.blueprint.links) == links
    app.keys("Ctrl+Z", "Ctrl+V")
    assert set(app.blueprint.links) == links
    app.keys("F2")
    app.type("moved\n")
    app.keys("Ctrl+V")
    assert "app" in app.blueprint.elements and not app.blueprint.usages("element", "app")


def test_a_server_dropped_on_a_group_joins_it_and_stays_in_its_vpc(app):
    app.drag(app.at("web"), inside(app, "app"))
    assert app.property_of("web", "securityGroups") == [{"id": {"get_reference": "app"}}]
    assert app.blueprint.parent("web") == "front" and app.boxes["front"].contains(app.boxes["web"])
    assert app.messages[-1] == "Linked web to app."


def test_a_drop_on_a_container_that_cannot_hold_or_link_the_shape_is_refused(app):
    text, boxes = app.document.text, app.boxes
    app.drag(app.at("web"), inside(app, "topic"))
    assert (app.document.text, app.boxes, app.messages[-1]) == (text, boxes, "topic cannot hold web.")


def test_the_menu_does_not_wrap_a_link_in_a_function_that_may_not_hold_it(app):
    app.click("web")
    app.click(app.field("vpcId").menu_button)
    menu = QApplication.activePopupWidget()
    menu.close()
    enabled = {action.text().partition("\t")[0]: action.isEnabled() for action in menu.actions()}
    assert (enabled["concat"], enabled["cond_if"]) == (False, True)
