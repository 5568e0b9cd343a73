"""The records of a review."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from designer.model.changes import Change, Comparison
from designer.model.deployment import Deployment
from designer.model.findings import Finding
from designer.model.protocols import Model
from designer.topology.connections import Connection
from designer.topology.flows import Flow
from designer.topology.records import Topology

LossKind = Literal["data", "address"]
Basis = Literal["templates", "plan", "stack"]  # two templates, an execution plan of RFS's, or a stack's template


class Side(NamedTuple):
    """All that is known of one version."""

    model: Model
    deployment: Deployment
    topology: Topology
    flows: Sequence[Flow]
    findings: Sequence[Finding]


class Loss(NamedTuple):
    """Data or a public address that a change destroys, or may."""

    change: Change
    kind: LossKind
    message: str  # a sentence that names the instance, what it loses, and why
    is_certain: bool = True
    what: str = ""  # such as `its data disks`


class Review(NamedTuple):
    """What differs between two versions, the gravest first."""

    old: Side
    new: Side
    comparison: Comparison
    losses: Sequence[Loss] = ()
    opened: Sequence[Connection] = ()
    closed: Sequence[Connection] = ()
    new_findings: Sequence[Finding] = ()  # with paths in `new.model`
    fixed_findings: Sequence[Finding] = ()  # with paths in `old.model`
    basis: Basis = "templates"
