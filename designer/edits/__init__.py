"""Edits: pure functions from a blueprint to the next. Each raises Refused, with the reason, or changes the least."""

from designer.edits.adding import add_element, first_value
from designer.edits.addresses import with_free_range
from designer.edits.change import Change, free_name
from designer.edits.clipboard import copy, paste, read_clip
from designer.edits.conversion import convert
from designer.edits.fragments import fragment_at, set_fragment
from designer.edits.inputs import declare_input, generate_inputs, make_input
from designer.edits.links import (
    DEPENDENCY,
    TARGETS,
    can_hold,
    connect,
    disconnect,
    joining_socket,
    link_value,
    move_into,
    refusal,
    sockets,
)
from designer.edits.naming import rename
from designer.edits.placing import place, without_layout
from designer.edits.relinking import Cut, restore_links
from designer.edits.removal import delete, delete_entry, losses
from designer.edits.values import add_entry, remove_value, rename_key, set_value

__all__ = [
    "DEPENDENCY",
    "TARGETS",
    "Change",
    "Cut",
    "add_element",
    "add_entry",
    "can_hold",
    "connect",
    "convert",
    "copy",
    "declare_input",
    "delete",
    "delete_entry",
    "disconnect",
    "first_value",
    "fragment_at",
    "free_name",
    "generate_inputs",
    "joining_socket",
    "link_value",
    "losses",
    "make_input",
    "move_into",
    "paste",
    "place",
    "read_clip",
    "refusal",
    "remove_value",
    "rename",
    "rename_key",
    "restore_links",
    "set_fragment",
    "set_value",
    "sockets",
    "with_free_range",
    "without_layout",
]
