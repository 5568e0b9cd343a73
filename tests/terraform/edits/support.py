"""Makes edits as the window does, and shows them as changed lines."""

import difflib

from designer.languages.terraform.schema import catalog
from designer.text import spliced
from tests.terraform.samples import model_of

VPC, SUBNET, SERVER = "huaweicloud_vpc", "huaweicloud_vpc_subnet", "huaweicloud_compute_instance"
NETWORK = """\
resource "huaweicloud_vpc" "main" {
  name = "main"
  cidr = "10.0.0.0/16"
}

resource "huaweicloud_vpc_subnet" "web" {
  name       = "web"
  cidr       = "10.0.1.0/24"
  gateway_ip = "10.0.1.1"
  vpc_id     = huaweicloud_vpc.main.id
}

resource "huaweicloud_compute_instance" "web" {
  name = "web"

  network {
    uuid = huaweicloud_vpc_subnet.web.id
  }
}
"""


def type_named(name):
    return catalog().resource_type(name)


def commit_of(files, edit, saved=None, answer=None):
    """`files` may be a model. `answer` is given to every question."""
    model = files if hasattr(files, "begin") else model_of(files)
    transaction = model.begin(saved, _Always(answer))
    edit(transaction)
    commit = transaction.commit()
    for name, splices in commit.splices.items():
        assert spliced(model.texts.get(name) or commit.joined.get(name) or "", splices) == commit.model.texts[name]
    commit.model.before = {**{name: text or "" for name, text in commit.joined.items()}, **model.texts}
    return commit


def edited(files, edit, **options):
    return commit_of(files, edit, **options).model


def diff(model):
    """The lines that an edit has removed and added, each run of files under its name unless that is main.tf."""
    lines = []
    for name, text in model.texts.items():
        compared = difflib.unified_diff(model.before[name].splitlines(), text.splitlines(), n=0, lineterm="")
        changed = [line for line in list(compared)[2:] if not line.startswith("@@")]
        lines += [name] * bool(changed and name != "main.tf") + changed
    return lines


def changed(files, edit, **options):
    return diff(edited(files, edit, **options))


def errors_of(model):
    return [finding.message for finding in model.check(None) if finding.severity == "error"]


class _Always(dict):
    def __init__(self, answer):
        self._answer = answer

    def get(self, question):
        return self._answer

    __getitem__ = get
