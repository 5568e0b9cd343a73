"""A small site with traffic, and the architecture view's part of the driver."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QScrollArea


def _subnet(name, number):
    return f"""\
  {name}:
    type: HuaweiCloud.VPC.Subnet
    properties: {{name: {name}, cidr: 10.0.{number}.0/24, gateway: 10.0.{number}.1, vpcId: {{get_reference: vpc}}}}
"""


def _server(name, subnet, group, instances=1):
    return f"""\
  {name}:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: {name}
      flavor: s6.small.1
      imageId: 11111111-2222-3333-4444-555555555555
      availabilityZone: cn-north-4a
      instances: {instances}
      vpcId: {{get_reference: vpc}}
      nics: [{{subnetId: {{get_reference: {subnet}}}}}]
      securityGroups: [{{id: {{get_reference: {group}}}}}]
"""


SITE = (
    """
inputs:
  count: {type: integer, default: 1}
  port: {type: integer, default: 8080}
  secret: {type: password}
node_templates:
  vpc:
    type: HuaweiCloud.VPC.VPC
    properties: {name: vpc, cidr: 10.0.0.0/16}
"""
    + _subnet("front", 1)
    + _subnet("back", 2)
    + _server("web", "front", "web-group", "{get_input: count}")
    + _server("admin", "front", "web-group")
    + _server("app", "back", "app-group")
    + """\
  web-group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties: {name: web-group}
  app-group:
    type: HuaweiCloud.VPC.SecurityGroup
    properties: {name: app-group}
  from-web:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties:
      securityGroupId: {get_reference: app-group}
      direction: ingress
      protocol: TCP
      minPort: {get_input: port}
      maxPort: {get_input: port}
      remoteSecurityGroupId: {get_reference: web-group}
  files:
    type: HuaweiCloud.OBS.Bucket
    properties: {name: files, acl: private}
"""
)


class Sheet:
    """Finds shapes by their first resource or by their key, and arrows by their rule."""

    def __init__(self, app):
        self.app = app

    page = property(lambda self: self.app.workspace.architecture)
    view = property(lambda self: self.page.view)
    index = property(lambda self: self.view.source.index)
    presentation = property(lambda self: self.app.document.layout.presentation)
    parts = property(lambda self: self.app.workspace.properties.parts)
    outlined = property(lambda self: {(each.resources or [each.key])[0] for each in self.view.outlined.values()})
    texts = property(lambda self: [text.text for shape in self.index.sheet.shapes for text in shape.texts])

    def shape(self, name):
        return next(each for each in self.index.sheet.shapes if name in (each.key, *each.resources[:1]))

    def arrow(self, rule):
        return next(arrow for arrow in self.index.sheet.arrows if rule in arrow.via and arrow.label)

    def label(self, name):
        """The middle of a shape's label, in the scene."""
        return QRectF(*self.shape(name).texts[0].box).center()

    def at(self, target):
        """A point of the window: on a shape's label, or a point of the scene."""
        point = target if isinstance(target, QPointF) else self.label(target)
        return self.view.viewport().mapTo(self.app.window, self.view.mapFromScene(point))

    def click(self, target, *how):
        self.app.click(self.at(target), *how)

    def click_arrow(self, rule):
        self.click(QRectF(*self.arrow(rule).label).center())

    def give(self, name, text):
        """Types an input's value in Preview, and hides that at once."""
        self.app.keys("F5")
        preview = self.app.workspace.preview
        self.app.qtbot.waitUntil(lambda: name in preview.form.lines)
        self.app.settle()
        preview.findChild(QScrollArea).ensureWidgetVisible(preview.form.lines[name])
        self.app.click(preview.form.lines[name])
        with self.app.qtbot.waitSignal(self.app.workspace.inputs.changed):
            self.app.keys("Ctrl+A", "Del")
            self.app.type(text)
            self.app.window.workbench.show_panel("properties")
        self.app.keys("Ctrl+1")
