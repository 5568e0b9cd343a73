"""Connections as the `traffic` command prints them."""

from collections.abc import Iterator, Sequence
from typing import Any

from designer.cli.tables import aligned
from designer.topology.connections import Connection
from designer.topology.port_names import describe
from designer.topology.records import ALL_PORTS


def lines_of(rows: Sequence[Connection]) -> Iterator[str]:
    return aligned([("FROM", "TO", "TRAFFIC", "VIA", "NOTE"), *map(_cells, rows)])


def record_of(row: Connection) -> dict[str, Any]:
    ports = list(row.ports or ALL_PORTS)
    record = {"from": row.source, "to": row.target, "protocol": row.protocol, "ports": ports, "via": list(row.via)}
    return record | {"uncertain": row.doubt} if row.doubt else record


def _cells(row: Connection) -> tuple[str, ...]:
    notes = []
    if row.doubt:
        notes.append(f"uncertain: {row.doubt}")
    if row.exceptions:
        notes.append(f"except {', '.join(row.exceptions)}")
    if row.gateway_ports and row.gateway_ports != row.ports:
        notes.append(f"public port {'–'.join(map(str, dict.fromkeys(row.gateway_ports)))}")
    if row.is_default:
        notes.append("default rule")
    cells = row.source, row.target, describe(row.protocol, row.ports, row.application), ", ".join(row.via)
    return *cells, "; ".join(notes)
