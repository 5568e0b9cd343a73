"""Designs to submit."""

from textwrap import dedent

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from designer.model.submission import file_name_of
from tests.terraform.samples import model_of

REGION = "cn-north-4"
SECRET = "Xk3$vq9!Lm2w"
VPC = 'resource "huaweicloud_vpc" "main" {\n  name = "main"\n  cidr = "10.0.0.0/16"\n}\n'


def submitted(files, inputs=None, region=REGION, var_files=None):
    return model_of(files).submission(inputs or {}, region, var_files or {})


def blueprint(text):
    return DEFAULT_LANGUAGE.read(
        {"site.yaml": "tosca_definitions_version: huaweicloud_tosca_version_1_0\n" + dedent(text).lstrip("\n")}
    )


def sent_plan(submission):
    """The plan of just what is sent."""
    model = TERRAFORM.read({file_name_of(submission.body): submission.body})
    return model.plan({}, None, {"sent.tfvars": submission.values})[0]


def planned(plan):
    return {element["name"]: element["properties"] for wave in plan.waves for element in wave}, plan.outputs


def places(submission):
    return [obstacle.path for obstacle in submission.obstacles]
