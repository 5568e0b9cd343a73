"""A process that dies in the middle of a save: `python -m tests.ui.killed_save FOLDER STEP [COPY]`.

It sends itself SIGKILL just before its STEPth change to the names on disk, counted from 0, or else it finishes.
"""

import itertools
import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from designer.ui.canvas import operations
from designer.ui.document import Recovery, Storage
from tests.terraform_site import topic

OLD = {"main.tf": topic("ops") + topic("web"), "outputs.tf": 'output "a" { value = huaweicloud_smn_topic.ops.id }\n'}
NEW = {
    "main.tf": topic("core")
    + 'module "net" { source = "./modules/net" }\n'
    + "moved {\n  from = huaweicloud_smn_topic.ops\n  to   = huaweicloud_smn_topic.core\n}\n",
    "outputs.tf": OLD["outputs.tf"].replace("ops", "core"),
    "modules/net/main.tf": topic("web"),
    "envs/prod.tfvars": "b = 1\n",
}
OUTSIDE = {"envs/prod.tfvars": "a = 1\n"}
UNDONE = "modules/old/main.tf"
MOVED = "huaweicloud_smn_topic.core"


def edit(storage):
    """Leaves the next save with files to change, to create and to remove, and a layout."""
    document = storage.document
    operations.move(document, "Move", {"huaweicloud_smn_topic.ops": (0, 160)})
    call = OLD["main.tf"] + 'module "old" { source = "./modules/old" }\n'
    document.replace("", {"main.tf": call, UNDONE: topic("old")}, joined={UNDONE: None})
    storage.save()
    document.undo()
    document.replace("", NEW, joined=OUTSIDE | {"modules/net/main.tf": None})
    operations.move(document, "Move", {MOVED: (800, 800)})


def die_at(step, folder):
    steps = itertools.count()

    def count(event, arguments):
        if event in ("os.rename", "os.remove", "os.mkdir", "os.rmdir"):
            path = Path(arguments[1] if event == "os.rename" else arguments[0])
            is_step = event == "os.rename" or path.suffix != ".tmp"
            if is_step and path.is_relative_to(folder) and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

    sys.addaudithook(count)


if __name__ == "__main__":
    application = QApplication([])
    storage = Storage.open(Path(sys.argv[1]))
    Recovery(storage)
    edit(storage)
    die_at(int(sys.argv[2]), storage.path.parent)
    storage.save(*map(Path, sys.argv[3:]))
    os._exit(0)
