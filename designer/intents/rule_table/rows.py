"""Reads a rule as the cells of a row."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from designer.i18n import tr
from designer.intents.admitting import ANYWHERE
from designer.intents.recipes import linked_to, path_of, users_of
from designer.intents.rule_table.peers import Peers
from designer.model.forms import Field
from designer.model.graph import Element
from designer.model.protocols import Model
from designer.model.schema import UNSET
from designer.model.secrets import MASK
from designer.text import KeyPath
from designer.topology.reading.notation import protocol_in
from designer.topology.roles import role_of

Column = Literal["direction", "action", "protocol", "ports", "remote", "priority"]

FIELDS: dict[Column, tuple[str, ...]] = {  # of the role `rule`
    "direction": ("is_inbound",),
    "action": ("allows",),
    "protocol": ("protocol",),
    "ports": ("ports", "first_port", "last_port"),
    "remote": ("remote", "remote_group"),
    "priority": ("priority",),
}
OPTIONAL_COLUMNS: tuple[Column, ...] = ("action", "priority")
USUAL_PORTS = ("443", "80", "22", "3306", "5432", "6379", "8080")


class RuleCell(NamedTuple):
    """What one cell shows. An expression cannot be edited there."""

    text: str
    is_expression: bool = False


def rules_of(model: Model, group: Element) -> list[Element]:
    """A group's own rules, in file order."""
    rules = users_of(model, group.key, "rule")
    return [rule for rule in rules if group.key in linked_to(model, rule, "group") and _names_group(model, rule)]


def flag_titles(column: Column) -> dict[bool, str]:
    """The texts of a column that has two values."""
    return {True: tr("in"), False: tr("out")} if column == "direction" else {True: tr("allow"), False: tr("deny")}


class RuleRow:
    """One rule of one model."""

    def __init__(self, model: Model, rule: Element, peers: Peers) -> None:
        assert rule.type
        self.model, self.rule, self.peers = model, rule, peers
        self.written = model.written(rule.key)
        self._role = role_of(model.language, rule.type.key)
        self._cells: dict[Column, RuleCell] = {}

    def name(self, field: str) -> str:
        """The usual property for a field of the role, or '' if the type has none."""
        return next(self._names(field), "")

    def names(self, column: Column) -> list[str]:
        """All the properties of a column."""
        return list(dict.fromkeys(name for field in FIELDS[column] for name in self._names(field)))

    def paths(self, column: Column) -> list[KeyPath]:
        return [self.model.property_path(self.rule.key, name) for name in self.names(column)]

    def sets(self, column: Column) -> bool:
        return any(name in self.written for name in self.names(column))

    def flags(self, column: Column) -> dict[str, bool]:
        """The words that a template has for a column with two values."""
        sources = self._role.fields.get(FIELDS[column][0], ())
        return {word: values[0] for source in sources for word, values in (source.table or {}).items()}

    @property
    def protocol(self) -> str | None:
        """As `protocol_in` gives it."""
        return protocol_in(self.written.get(self.name("protocol")))

    def cell(self, column: Column) -> RuleCell:
        if column not in self._cells:
            self._cells[column] = self._cell(column)
        return self._cells[column]

    def choices(self, column: Column) -> list[str]:
        match column:
            case "direction" | "action":
                return list(flag_titles(column).values())
            case "protocol":
                words = (choice.text for choice in self._fields[self.name("protocol")].choices())
                return [*(word for word in words if word.isalnum() and protocol_in(word)), tr("all")]
            case "ports":
                return [*USUAL_PORTS, tr("all")]
            case "remote":
                return self.peers.choices()
        return []

    def _names(self, field: str) -> Iterator[str]:
        return (".".join(chain[0]) for source in self._role.fields.get(field, ()) for chain in source.chains)

    @cached_property
    def _fields(self) -> dict[str, Field]:
        return {field.name: field for field in self.model.forms.form(self.rule.path)[0].children()}

    def _cell(self, column: Column) -> RuleCell:
        values = list(dict.fromkeys(filter(None, map(self._value, self.names(column)))))
        text = (", " if column == "remote" else "-").join(value.text for value in values)
        if any(value.is_expression for value in values):
            return RuleCell(text, is_expression=True)
        match column:
            case "direction" | "action" if not text or text.lower() in self.flags(column):
                return RuleCell(flag_titles(column)[self.flags(column).get(text.lower(), True)])
            case "ports" if self.name("first_port") in self.written and self.name("last_port") not in self.written:
                return RuleCell(text if UNSET in text else f"{text}-")
            case "protocol" | "ports":
                return RuleCell(text or tr("all"))
            case "remote" if text in ("", ANYWHERE):
                return RuleCell(tr("anywhere"))
        return RuleCell(text)

    def _value(self, name: str) -> RuleCell | None:
        field = self._fields.get(name)
        if field is None:
            return None
        if field.state == "missing":
            return RuleCell(UNSET)
        value = self.model.forms.values(self.rule.path).get(field.key)
        if value is None or (field.text in ("", '=""') and field.editor != "group"):
            return None
        links = [link.target for link in self.rule.outgoing_links if link.name == name]
        if value.kind == "reference" and len(links) == 1 and (text := self._link_text(field, links[0])):
            return RuleCell(text)
        if _holds_secret(field):
            return RuleCell(MASK, is_expression=True)
        if value.kind == "literal" and field.editor in ("line", "choice"):
            return RuleCell(field.text.removeprefix("="))
        return RuleCell(" ".join(field.as_code().text.split()), is_expression=True)

    def _link_text(self, field: Field, target: str) -> str:
        """The name of a link's target, if that says all. It does not for one of several instances, or for a local."""
        element = self.model.graph.elements.get(target)
        is_direct = element is not None and not element.multiplicity and element.name in field.as_code().text
        return self.peers.text_of(target) if is_direct else ""


def _holds_secret(field: Field) -> bool:
    return field.is_secret or any(map(_holds_secret, field.children()))


def _names_group(model: Model, rule: Element) -> bool:
    """Whether a property links it to its group. A requirement alone only orders them."""
    return path_of(model, rule, "group") in model.written(rule.key)
