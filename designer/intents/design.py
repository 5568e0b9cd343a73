"""What an intent is about: the design as it is drawn, a place in it, and the ends of an arrow."""

from typing import Literal, NamedTuple

from designer.model.deployment import Deployment
from designer.topology.records import Topology


class Design(NamedTuple):
    """A deployment with its topology. Intents name resources as these do."""

    deployment: Deployment
    topology: Topology


class Place(NamedTuple):
    """Where something is dropped. What is not under the mouse is ''."""

    network: str = ""
    subnet: str = ""
    zone: str = ""  # as in `Host.zones`


class End(NamedTuple):
    """One end of an arrow."""

    kind: Literal["internet", "range", "subnet", "hosts"]
    names: tuple[str, ...] = ()  # the ranges, the subnet or the hosts
