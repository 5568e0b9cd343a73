"""Edits: pure functions from a blueprint to the next. Each raises Refused, with the reason, or changes the least."""

from designer.languages.aos.edits.adding import add_element, first_value
from designer.languages.aos.edits.addresses import with_free_range
from designer.languages.aos.edits.change import Change, free_name
from designer.languages.aos.edits.clipboard import copy, paste, read_clip
from designer.languages.aos.edits.console_layout import place, without_layout
from designer.languages.aos.edits.conversion import convert
from designer.languages.aos.edits.fragments import fragment_at, set_fragment
from designer.languages.aos.edits.inputs import declare_input, generate_inputs, make_input, make_password_input
from designer.languages.aos.edits.links import (
    DEPENDENCY,
    TARGETS,
    can_hold,
    connect,
    disconnect,
    joining_port,
    link_value,
    move_all_into,
    move_into,
    port_names,
    refusal,
)
from designer.languages.aos.edits.naming import rename
from designer.languages.aos.edits.relinking import Cut, restore_links
from designer.languages.aos.edits.removal import delete, delete_entry, losses
from designer.languages.aos.edits.values import add_entry, remove_value, rename_key, set_value
from designer.languages.aos.edits.writing import write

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
    "joining_port",
    "link_value",
    "losses",
    "make_input",
    "make_password_input",
    "move_all_into",
    "move_into",
    "paste",
    "place",
    "port_names",
    "read_clip",
    "refusal",
    "remove_value",
    "rename",
    "rename_key",
    "restore_links",
    "set_fragment",
    "set_value",
    "with_free_range",
    "without_layout",
    "write",
]
