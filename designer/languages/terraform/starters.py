"""The example configurations, each a folder of resources/starters/terraform."""

from designer.i18n import tr
from designer.model.protocols import Starter
from designer.paths import RESOURCES
from designer.text import files

FOLDER = RESOURCES / "starters" / "terraform"


def starters() -> list[Starter]:
    return [
        _starter(
            "shop",
            tr("Two-zone shop"),
            tr("HTTPS in front of autoscaled web servers, with MySQL, Redis and a bastion"),
        ),
        _starter("cluster", tr("Kubernetes cluster"), tr("A private CCE cluster with a node pool and a NAT gateway")),
        _starter("peered-vpcs", tr("Peered VPCs"), tr("Two VPCs from one local module, with a VPN to the office")),
    ]


def _starter(name: str, title: str, about: str) -> Starter:
    folder = FOLDER / name
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*.tf")]
    names.sort(key=lambda each: (each != "main.tf", "/" in each, each))
    return Starter(name, title, about, {each: files.read(folder / each) for each in names})
