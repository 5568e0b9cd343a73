"""Follows a mapping's rules, to turn properties into arguments and nested blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from designer.i18n import localized_part, tr, translatable
from designer.languages.aos.blueprint import PSEUDO_INPUTS, Element
from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.cautions import NOTING_KEYS, check_limits, notes_on
from designer.languages.aos.to_terraform.conversions import CONVERSIONS, looked_up
from designer.languages.aos.to_terraform.hcl import (
    Attribute,
    Block,
    Call,
    Choice,
    Expression,
    Index,
    Operation,
    Symbol,
    Value,
)
from designer.languages.aos.to_terraform.input_kinds import kind_for
from designer.languages.aos.to_terraform.mappings import PROVIDER
from designer.languages.aos.to_terraform.names import cloud_name
from designer.languages.aos.to_terraform.operations import Untranslatable
from designer.languages.aos.to_terraform.properties import Field, Properties
from designer.languages.aos.to_terraform.report import Report, place_of
from designer.languages.aos.to_terraform.variables import Question, Variables
from designer.text import as_list, as_map, is_scalar, to_text

_FIELD = re.compile(r"\{([^{}]+)\}")
_LACKING = translatable("The provider needs {place}, which the blueprint does not give. It is the variable {variable}.")
_CHOSEN = translatable("The provider needs {place}, so the export chose a default for the variable {variable}.")
_INSTEAD = translatable("The provider needs {place} in another form. Give that as the variable {variable}.")
_LOST = translatable("The variable {variable} stands for {place}, which is left out.")


@dataclass
class Filler:
    """Fills one resource, by the rules that docs/terraform.md describes."""

    element: Element
    properties: Properties
    variables: Variables
    report: Report
    own: Attribute | None = None  # the element's main resource
    item: Value = None  # of the list that the resource is spread over
    count: Value = 1

    def fill(self, block: Block, rules: dict[str, Any], scope: Field) -> Block:
        for key, rule in rules.items():
            name, is_required = key.removesuffix("!"), key.endswith("!")
            if block_rules := [one for one in as_list(rule) or [rule] if "block" in as_map(one)]:
                for one in block_rules:
                    block.blocks += self._blocks(name, one, scope, is_required)
            elif (value := self.value(rule, scope, name, is_required)) is not None:
                block.arguments[name] = value
        return block

    def scopes(self, each: Any, scope: Field) -> list[tuple[Value, Field]]:
        """The items to repeat for, each with its condition. Without `each`, just `scope`."""
        if not each:
            return [(True, scope)]
        found: list[tuple[Value, Field]] = []
        lacking: Value = True
        for path in as_list(each) or [each]:
            field = self.properties.find(scope, path)
            found += [(guard, item) for guard, item in self.properties.items(field, lacking) if guard is not False]
            lacking = op.all_of([lacking, op.negation(_presence(field.value))])
        return found

    def holds(self, test: Any, scope: Field) -> Value:
        """Whether a property is given, or whether properties have certain values."""
        if isinstance(test, str):
            return _presence(self.properties.find(scope, test, with_default=False).value)
        return op.all_of(self._equals(path, wanted, scope) for path, wanted in as_map(test).items())

    def value(self, rule: Any, scope: Field, name: str, is_required: bool = False) -> Value:
        rule = rule if isinstance(rule, dict) else {"from": rule}
        results = []
        for there, item in self.scopes(rule.get("each"), scope):
            guard = op.all_of([there, self._guard(rule, item)])
            results.append(op.choice(guard, self._source(rule, item, name), None))
        value = op.flattened(results) or None if "each" in rule else results[0]
        value = self._converted(value, rule, scope, name)
        if is_required:
            guard = self._guard(rule, scope)
            value = op.or_else(_under(value, guard), lambda: self._ask(rule, scope, name, _LACKING))
            value = op.choice(guard, value, None)
        return value

    def _blocks(self, name: str, rule: dict[str, Any], scope: Field, is_required: bool) -> Iterator[Block]:
        if "spread" in rule:
            yield from self._spread_blocks(name, rule, scope)
            return
        scopes = self.scopes(rule.get("each"), scope)
        if is_required and not scopes:
            scopes = [(True, self.properties.find(scope, (as_list(rule["each"]) or [rule["each"]])[-1]))]
        for there, item in scopes:
            block = self.fill(Block(name, guard=op.all_of([there, self._guard(rule, item)])), rule["block"], item)
            settled(block, block.guard)
            if not is_required:  # the provider crashes on some empty blocks
                block.guard = op.all_of([block.guard, _has_content(block)])
            if block.guard is not False:
                self._note(block, rule, scope, name)
                yield block

    def _spread_blocks(self, name: str, rule: dict[str, Any], scope: Field) -> Iterator[Block]:
        """One block for each item of a list, whose length may be unknown."""
        items = op.as_list(self.value(rule["spread"], scope, name))
        if isinstance(items, list):
            yield from (replace(self, item=item).fill(Block(name), rule["block"], scope) for item in items)
        else:
            content = replace(self, item=Symbol(f"{name}.value", "string")).fill(Block("content"), rule["block"], scope)
            yield Block("dynamic", (name,), {"for_each": items}, [content])

    def _note(self, value: Value, rule: dict[str, Any], scope: Field, name: str) -> None:
        if not rule.keys().isdisjoint(NOTING_KEYS):
            for note in notes_on(value, rule, place_of(self._subject(rule, scope, name).path), self.count):
                self.report.note(note)

    def _guard(self, rule: dict[str, Any], scope: Field) -> Value:
        unless = self.holds(rule["unless"], scope) if "unless" in rule else False
        return op.all_of([self.holds(rule.get("when"), scope), op.negation(unless)])

    def _equals(self, path: str, wanted: Any, scope: Field) -> Value:
        value = self._property(path, scope)
        if isinstance(wanted, dict):
            return op.in_each_case(value, lambda case: case is not None and _matches(case, wanted["regex"]))
        return op.in_each_case(value, lambda case: case is not None and op.equality(case, wanted))

    def _source(self, rule: dict[str, Any], scope: Field, name: str) -> Value:
        if "ask" in rule:
            return self._ask(rule, scope, name, _INSTEAD if "instead_of" in rule else _LACKING)
        if "own" in rule:
            return self.own and replace(self.own, name=rule["own"])
        if "format" in rule:
            parts: list[Value] = _FIELD.split(rule["format"])
            parts[1::2] = [self._named(path, scope) for path in parts[1::2]]
            return op.choice(op.all_of(map(_presence, parts)), op.joined(parts), None)
        if "list" in rule:
            return op.flattened(self.value(item, scope, name) for item in rule["list"]) or None
        if "object" in rule:
            return self.fill(Block(name), rule["object"], scope).arguments
        if "value" in rule:
            return rule["value"]
        if isinstance(rule["from"], str):
            return self.item if rule["from"] == "*" else self._property(rule["from"], scope)
        value = None
        for other in [self.value(alternative, scope, name) for alternative in reversed(rule["from"])]:
            value = _first(other, value)
        return value

    def _named(self, path: str, scope: Field) -> Value:
        if path == "index":
            return Operation("+", (op.COUNT_INDEX, 1), "number")
        return self.variables.of_input(f"Cloud.{path}") if path in PSEUDO_INPUTS else self._property(path, scope)

    def _property(self, path: str, scope: Field) -> Value:
        """What is lost becomes a variable: a default in its place could open what the blueprint keeps shut."""
        field = self.properties.read(scope, path)
        if lost := op.lost_in(field.value):
            self.report.omit(field.path, str(lost))
            return self._ask({"from": path}, scope, "", _LOST)
        return field.value

    def _converted(self, value: Value, rule: dict[str, Any], scope: Field, name: str) -> Value:
        try:
            if "attribute" in rule:
                value = op.if_present(value, lambda case: _sibling(case, rule["attribute"]))
            if "values" in rule:
                value = op.if_present(value, lambda case: looked_up(case, rule["values"]))
            for conversion in to_text(rule.get("via")).split():
                value = op.if_present(value, CONVERSIONS[conversion])
            check_limits(value, rule)
        except Untranslatable as lost:
            self.report.omit(self._subject(rule, scope, name).path, str(lost))
            return self._ask(rule, scope, name, _LOST)
        self._note(value, rule, scope, name)
        if rule.get("dealt"):
            value = op.if_present(value, self._own_item)
        if rule.get("numbered") and self.count != 1:
            is_several = self.count > 1 if isinstance(self.count, int) else Operation(">", (self.count, 1))
            number = self._named("index", scope)
            value = op.if_present(value, lambda case: op.choice(is_several, op.joined([case, "-", number]), case))
        return value

    def _own_item(self, items: Value) -> Value:
        """There may be fewer items than instances."""
        items = op.as_list(items)
        return Call("try", (Index((items, 0)) if self.count == 1 else op.current_item(items), None), "string")

    def _subject(self, rule: dict[str, Any], scope: Field, name: str) -> Field:
        """The property that a rule is about, or else a place named after the argument."""
        path = rule.get("instead_of", rule.get("from"))
        return self.properties.find(scope, path) if isinstance(path, str) else scope.child(rule.get("as", name))

    def _ask(self, rule: dict[str, Any], scope: Field, name: str, note: str) -> Value:
        field = self._subject(rule, scope, name)
        spec = None if "ask" in rule else field.spec
        description = localized_part(rule.get("ask", "")) or (spec.summary if spec else place_of(field.path))
        if "instead_of" in rule:
            if self.properties.read(scope, rule["instead_of"]).value is None:
                return None
            if is_scalar(field.value):
                description += " " + tr("The blueprint has {value}.", value=to_text(field.value))
        suffix = rule.get("as", name) if "instead_of" in rule or {"from", "as"} <= rule.keys() else ""
        kind = rule.get("type", ("list" if spec.list else kind_for(spec.type)) if spec else "string")
        default = rule.get("default")
        if isinstance(default, str):
            default = default.format(name=cloud_name(self.element.name))
        note = _CHOSEN if note == _LACKING and default is not None else note
        secret = bool(spec and spec.is_secret)
        return self.variables.ask(field.path, Question(description, note, kind, default, secret, suffix))


def settled(block: Block, guard: Value) -> Block:
    """Drops the choices that the block's own guard has made already."""
    block.arguments = {name: _under(value, guard) for name, value in block.arguments.items()}
    return block


def _under(value: Value, guard: Value) -> Value:
    """`value` where `guard` holds."""
    known = guard.operands if isinstance(guard, Operation) and guard.operator == "&&" else (guard,)
    while isinstance(value, Choice) and any(op.same(value.operands[0], condition) for condition in (guard, *known)):
        value = value.operands[1]
    return value


def _first(value: Value, otherwise: Value) -> Value:
    return op.or_else(value, lambda: otherwise)


def _presence(value: Value) -> Value:
    return op.in_each_case(value, lambda case: case not in (None, [], {}))


def _has_content(block: Block) -> Value:
    return op.any_of([*map(_presence, block.arguments.values()), *(inner.guard for inner in block.blocks)])


def _matches(text: Value, pattern: str) -> Value:
    if isinstance(text, Expression):
        return Call("can", (Call("regex", (pattern, text)),), "bool")
    return bool(re.search(pattern, to_text(text)))


def _sibling(value: Value, wanted: str) -> Value:
    """Another attribute of the resource that `value` refers to, if that is of the wanted type."""
    if isinstance(value, list):
        items = [_sibling(item, wanted) for item in value]
        return None if None in items else items
    resource, _, name = wanted.partition(".")
    is_wanted = isinstance(value, Attribute) and value.address.startswith(f"{PROVIDER}_{resource}.")
    return replace(value, name=name) if is_wanted else None
