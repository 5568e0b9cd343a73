"""A changed secret is reported, and neither its old value nor its new one is shown."""

import base64

import pytest

from tests.comparison.versions import compared, files_of
from tests.terraform.samples import model_of
from tests.topology.topologies import blueprint

OLD, NEW = "Old-Passw0rd-17", "New-Passw0rd-42"
VARIABLE = 'variable "x" {}\nvariable "p" {\n  sensitive = true\n  default = "SECRET"\n}\n'


def server(*lines):
    return 'resource "hw_compute_instance" "s" {\n' + "".join(f"  {line}\n" for line in lines) + "}\n"


TERRAFORM = [
    server('admin_pass = "SECRET"'),
    server('user_data = "#!/bin/sh\\nmysql -uroot -pSECRET\\n"'),
    server('user_data = "ENCODED"'),
    server('tags = {password = "SECRET"}'),
    server('old_password = "SECRET"'),
    VARIABLE + server("description = var.p"),
    VARIABLE + server('user_data = base64encode("#!/bin/sh\\necho ${var.x} ${var.p}")'),
    VARIABLE + server('description = var.x ? "a" : var.p'),
    VARIABLE + server("description = var.x[var.p]"),
    VARIABLE + server("description = [for s in var.x : s if s == nonsensitive(var.p)][0]"),
    VARIABLE + server('description = upper("${var.x} mysql://root:SECRET@db")'),
    VARIABLE + 'data "hw_vpc" "v" {\n  name = var.p\n}\n' + server("description = data.hw_vpc.v.id"),
    VARIABLE + server("description = try(var.x.a, var.p)"),
    VARIABLE + server('description = format("%5s%5s", var.x, var.p)'),
    VARIABLE + server('description = templatefile("missing", {a = var.p})'),
    server('gone {\n    password = "SECRET"\n  }'),
    'module "m" {\n  source = "git::https://user:SECRET@example.com/m.git"\n}\n',
]
NODE = "node_templates:\n  s: {type: HuaweiCloud.%s, properties: {name: s, %s}}\n"
BLUEPRINTS = [
    NODE % ("RDS.MySQL", "dbRootPassword: SECRET"),
    NODE % ("ECS.CloudServer", "userData: ENCODED"),
    NODE % ("ECS.CloudServer", 'userData: {base64_encode: "#!/bin/sh\\nmysql -uroot -pSECRET"}'),
    NODE % ("CCE.Secret", "k8sManifest: {kind: Secret, stringData: {a: SECRET}}"),
    "inputs:\n  p: {type: password, default: SECRET}\n" + NODE % ("DCS.Redis", "description: {get_input: p}"),
]


def read(text, secret):
    encoded = base64.b64encode(f"#!/bin/sh\nmysql -uroot -p{secret}\n".encode()).decode()
    text = text.replace("SECRET", secret).replace("ENCODED", encoded)
    return (blueprint(text) if "node_templates" in text else model_of(files_of(text))), encoded


@pytest.mark.parametrize("text", TERRAFORM + BLUEPRINTS)
def test_a_changed_secret_is_reported_and_not_shown(text):
    (old, old_script), (new, new_script) = read(text, OLD), read(text, NEW)
    empty = blueprint("") if old.language == "aos" else model_of("")
    (change,) = compared(old, new).changes
    assert [each.is_secret for each in change.properties] == [True]
    shown = repr([change, compared(empty, new), compared(old, empty)])
    assert not [secret for secret in (OLD, NEW, old_script, new_script) if secret in shown]
    assert compared(old, read(text, OLD)[0]).changes == []


def test_what_one_version_keeps_secret_is_masked_in_the_other():
    old = model_of(files_of(server(f'description = "was {OLD}"')))
    new = model_of(files_of(VARIABLE.replace("SECRET", OLD) + server('description = "none"')))
    assert compared(old, new).changes[0].properties[0].old == "was ******"
