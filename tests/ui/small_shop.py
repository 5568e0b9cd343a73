"""One small design in both languages, for the tests of fields."""

from typing import NamedTuple

from tests.terraform_site import write_tree

IMAGE = "0a1b2c3d-0000-4000-8000-00000000abcd"
BLUEPRINT = f"""
inputs:
  web-flavor: {{default: c7.large.4}}
  db-flavor: {{default: rds.mysql.n1.large.2}}
  secret-zone: {{type: password, default: hidden-1a}}
  env: {{default: test}}
mappings:
  sizes: {{test: {{web: s6.small.1}}, prod: {{web: s6.large.2}}}}
node_templates:
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      name: web
      flavor: s6.small.1
      availabilityZone: ap-southeast-3b
      rootVolume: {{volumeType: SAS, size: 40}}
  app:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      flavor: {{get_input: web-flavor}}
      imageId: {IMAGE}
  db:
    type: HuaweiCloud.RDS.MySQL
    properties:
      flavor: {{get_input: db-flavor}}
      availabilityZone: ap-southeast-3b
      volume: {{volumetype: CLOUDSSD, size: 100}}
  rule:
    type: HuaweiCloud.VPC.SecurityGroupRule
    properties: {{direction: ingress, protocol: TCP}}
"""
MAIN = f"""\
variable "web_flavor" {{
  default = "c7.large.4"
}}

variable "db_flavor" {{
  default = "rds.mysql.n1.large.2"
}}

variable "secret_zone" {{
  default   = "hidden-1a"
  sensitive = true
}}

resource "huaweicloud_compute_instance" "web" {{
  name              = "web"
  flavor_id         = "s6.small.1"
  image_id          = "none"
  availability_zone = "ap-southeast-3b"
  system_disk_type  = "SAS"
}}

resource "huaweicloud_compute_instance" "app" {{
  flavor_id = var.web_flavor
  image_id  = "{IMAGE}"
}}

resource "huaweicloud_rds_instance" "db" {{
  flavor            = var.db_flavor
  availability_zone = ["ap-southeast-3b"]

  db {{
    type    = "MySQL"
    version = "8.0"
  }}

  volume {{
    type = "CLOUDSSD"
    size = 100
  }}
}}

resource "huaweicloud_networking_secgroup_rule" "rule" {{
  direction = "ingress"
  protocol  = "tcp"
}}
"""


def _aos(name, *steps):
    return "node_templates", name, "properties", *steps


class Paths(NamedTuple):
    """Where a language has the values that the tests edit."""

    name: tuple
    flavor: tuple
    input_flavor: tuple
    image: tuple
    zone: tuple
    disk: tuple
    db_flavor: tuple
    db_disk: tuple
    for_standby: tuple
    first_port: tuple
    last_port: tuple


_WEB, _APP = "huaweicloud_compute_instance.web", "huaweicloud_compute_instance.app"
_DB, _RULE = "huaweicloud_rds_instance.db", "huaweicloud_networking_secgroup_rule.rule"
AOS = Paths(
    _aos("web", "name"),
    _aos("web", "flavor"),
    _aos("app", "flavor"),
    _aos("web", "imageId"),
    _aos("web", "availabilityZone"),
    _aos("web", "rootVolume", "volumeType"),
    _aos("db", "flavor"),
    _aos("db", "volume", "volumetype"),
    _aos("db", "slaveAvailabilityZone"),
    _aos("rule", "minPort"),
    _aos("rule", "maxPort"),
)
TERRAFORM = Paths(
    (_WEB, "name"),
    (_WEB, "flavor_id"),
    (_APP, "flavor_id"),
    (_WEB, "image_id"),
    (_WEB, "availability_zone"),
    (_WEB, "system_disk_type"),
    (_DB, "flavor"),
    (_DB, "volume", 0, "type"),
    (_DB, "ha_replication_mode"),
    (_RULE, "port_range_min"),
    (_RULE, "port_range_max"),
)


def open_shop(app, language, old="", new=""):
    """Opens the design with one replacement, and returns its paths."""
    if language == "aos":
        app.open(BLUEPRINT.replace(old, new))
        return AOS
    app.open_path(write_tree(app.folder / "site", {"main.tf": MAIN.replace(old, new)}))
    return TERRAFORM


def field_at(app, path):
    """Selects the element of a path, and returns the widget of its field."""
    app.document.reveal(path)
    app.settle()
    return app.field(*path, form=app.workspace.properties.form)


def is_shown(app, path):
    return any(field.path == path and field.isVisible() for field in app.workspace.properties.form.fields())


def text_at(app, path):
    return app.document.model.forms.field(path).text


def whole_text(app):
    return "".join(app.document.texts.values())
