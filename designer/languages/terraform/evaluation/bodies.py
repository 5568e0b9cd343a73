"""Evaluates the arguments and nested blocks of one block, and records what goes wrong."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import TypeGuard

from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import block_schema, blocks_of, iterator_of, nested_blocks
from designer.languages.terraform.config.locations import range_step
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.config.references import reference_of
from designer.languages.terraform.evaluation.access import UNLISTED_KEY, entries_of
from designer.languages.terraform.evaluation.context import Context, within_limits
from designer.languages.terraform.evaluation.evaluator import Evaluator, steps_of
from designer.languages.terraform.evaluation.instances import Arguments
from designer.languages.terraform.evaluation.loops import unevaluated
from designer.languages.terraform.evaluation.scope import Scope
from designer.languages.terraform.evaluation.secrets import as_secret, as_sensitive, mark_secret_pair
from designer.languages.terraform.schema import Schema
from designer.languages.terraform.syntax import Block, Code
from designer.languages.terraform.values import (
    ANY,
    NULL,
    STRING,
    EvaluationError,
    Marks,
    Null,
    Object,
    Tuple,
    Type,
    Unknown,
    Value,
    derived,
    summary_of,
    unmarked,
)
from designer.model.secrets import is_secret_name
from designer.text import KeyPath

_MAX_OPERANDS = 3
_STEPS_PER_BLOCK = 4


class BodyEvaluator:
    """Evaluates code for one instance. Code that fails is unknown, and adds to `problems`. Raises LimitExceeded."""

    __slots__ = ("_bindings", "_context", "_problems", "_scope", "address", "is_certain")

    def __init__(
        self,
        context: Context,
        scope: Scope,
        problems: list[Problem],
        address: str,
        bindings: Mapping[str, Value],
        is_certain: bool,
    ) -> None:
        self._context, self._scope, self._problems, self._bindings = context, scope, problems, bindings
        self.address, self.is_certain = address, is_certain

    def bind(self, bindings: Mapping[str, Value], is_certain: bool = True) -> "BodyEvaluator":
        bindings = {**self._bindings, **bindings}
        is_certain = is_certain and self.is_certain
        return BodyEvaluator(self._context, self._scope, self._problems, self.address, bindings, is_certain)

    def report(self, rule: str, message: str, path: KeyPath) -> None:
        self._problems.append(Problem(rule, message, path, self.address, self.is_certain))

    def value(self, code: Code, path: KeyPath, kind: Type = ANY) -> Value:
        """The value of the argument at `path`, converted to a type."""
        try:
            value = self._scope.cache.get(code)
            if value is None or (self._bindings and self._is_bound(code)):
                value = self._evaluate(code, path)
            return self._context.converted(value, kind)
        except EvaluationError as error:
            if error.rule == UNLISTED_KEY:
                pass
            elif error.span:
                self.report(error.rule, str(error), (*path, range_step(*error.span)))
            else:
                self.report(error.rule, f"{path[-1]}: {error}", path)
            evaluator = Evaluator(self._context, self._scope.resolve, self._bindings)
            return unevaluated(evaluator, code.root, kind.without_optional())

    def arguments(
        self,
        block: Block,
        schema: Schema | None,
        path: KeyPath,
        secrets: Collection[str],
        skipped: Collection[str] = (),
        prefix: str = "",
    ) -> Arguments:
        """A block's arguments that are not null, without the `skipped` ones. `secrets` has dotted names."""
        values = Arguments()
        values.path = path
        for name, attribute in block.attributes.items():
            if name in skipped:
                continue
            argument = schema.arguments.get(name) if schema else None
            kind = argument.type if argument else ANY
            value = None if self._bindings else self._scope.cache.get(attribute.code)
            if type(value) is not str or kind is not STRING:  # most arguments are a text that another one has too
                value = self.value(attribute.code, (*path, name), kind)
                if type(unmarked(value)) is Null:
                    continue
            if argument is None:
                value = as_secret(value) if is_secret_name(name) else value
                if schema is None:
                    values[name] = value
                else:
                    values.undeclared = {**values.undeclared, name: value}
            elif argument.is_sensitive:
                values[name] = as_sensitive(value)
            elif argument.block is None:
                values[name] = as_secret(value) if prefix + name in secrets else value
            else:
                values.undeclared = {**values.undeclared, name: value}
        mark_secret_pair(values)
        if block.blocks:
            self._add_blocks(values, block, schema, secrets, skipped, prefix)
        return values

    def _add_blocks(
        self,
        values: Arguments,
        block: Block,
        schema: Schema | None,
        secrets: Collection[str],
        skipped: Collection[str],
        prefix: str,
    ) -> None:
        groups: dict[str, list[Arguments]] = {}
        unknown: dict[str, list[Value]] = {}  # what the blocks of a name range over, if that is not known
        undeclared: set[str] = set()
        for (name, number), nested in nested_blocks(block):
            argument = schema.arguments.get(name) if schema else None
            inner = block_schema(argument) if argument else None
            if name in skipped:
                continue
            body = self
            if schema and inner is None:  # the checks report the block itself, and nothing in it
                undeclared.add(name)
                body = BodyEvaluator(self._context, self._scope, [], self.address, self._bindings, self.is_certain)
            path, repeats = (*values.path, name, number), [body]
            if nested.type == "dynamic":
                contents = blocks_of(nested, "content")
                repeats, collection = body._repeats(nested, path)
                if collection is not None or not contents:
                    unknown.setdefault(name, []).append(NULL if collection is None else collection)
                if not contents:
                    continue
                self._context.spend(len(repeats) * steps_of_block(contents[0], (*self._bindings, iterator_of(nested))))
                nested, path = contents[0], (*path, "content", 0)
            group = groups.setdefault(name, [])
            group += [each.arguments(nested, inner, path, secrets, (), f"{prefix}{name}.") for each in repeats]
        blocks: dict[str, Value] = {name: Tuple(group) for name, group in groups.items() if group}
        for name, collections in unknown.items():
            blocks[name] = derived(Unknown(), "dynamic", [*collections, Tuple(groups.get(name, ()))])
        for name, value in blocks.items():
            if name in undeclared:
                values.undeclared = {**values.undeclared, name: value}
            else:
                values[name] = value

    def _repeats(self, dynamic: Block, path: KeyPath) -> tuple[list["BodyEvaluator"], Value]:
        """An evaluator for each item of a `dynamic` block, and None. Or one for all, and the unknown collection."""
        if "for_each" not in dynamic.attributes:  # then nothing has waited for what its content refers to
            return [], NULL
        marks, entries, name = Marks(), None, iterator_of(dynamic)
        collection = marks.take(self.value(dynamic.attributes["for_each"].code, (*path, "for_each")))
        try:
            entries = entries_of(collection)
        except EvaluationError as error:
            self.report(error.rule, f"for_each: {error}", (*path, "for_each"))
        if entries is None:
            item = Object(key=derived(Unknown(), "key", ()), value=derived(Unknown(), "value", ()))
            return [self.bind({name: item}, is_certain=False)], marks.put(collection)
        return [self.bind({name: Object(key=marks.put(key), value=marks.put(item))}) for key, item in entries], None

    def _is_bound(self, code: Code) -> bool:
        return any(traversal.root in self._bindings for traversal in code.traversals)

    def _evaluate(self, code: Code, path: KeyPath) -> Value:
        if type(code.root) is syntax.Literal and code.root.value is not None:
            self._scope.cache[code] = code.root.value
            return code.root.value
        notes = self._context.notes
        notes.clear()
        try:
            value = Evaluator(self._context, self._scope.resolve, self._bindings).evaluate(code.root)
        finally:
            for rule, message in notes:
                self.report(rule, message, path)
        if type(value) is not str:
            value = _with_operands(within_limits(value), code, self._scope)
        if not notes and not (self._bindings and self._is_bound(code)):
            self._scope.cache[code] = value
        return value


def steps_of_block(block: Block, bound: Collection[str]) -> int:
    """The work of evaluating a block again with other values for the `bound` names. What lacks them is cached."""
    steps = _STEPS_PER_BLOCK + sum(steps_of_block(nested, bound) for nested in block.blocks)
    for attribute in block.attributes.values():
        is_bound = any(traversal.root in bound for traversal in attribute.code.traversals)
        steps += 1 + (steps_of(attribute.code.root) if is_bound else 0)
    return steps


def _with_operands(value: Value, code: Code, scope: Scope) -> Value:
    """An unknown result, or each unknown part of a text, saying what it is computed from."""
    if type(value) is not Unknown or not any(map(_lacks_origin, value.parts or (value,))):
        return value
    references = filter(None, map(reference_of, code.traversals))
    names = dict.fromkeys(filter(None, (_unknown_operand(reference.address, scope) for reference in references)))
    operands = tuple(names)[:_MAX_OPERANDS]
    if not value.parts:
        return replace(value, operands=operands)
    parts = [replace(part, operands=operands) if _lacks_origin(part) else part for part in value.parts]
    return replace(value, parts=tuple(parts))


def _lacks_origin(part: str | Unknown) -> TypeGuard[Unknown]:
    return isinstance(part, Unknown) and not part.source and not part.operands


def _unknown_operand(address: str, scope: Scope) -> str:
    """The whole address of something that may be unknown, or ''."""
    if address in scope.values and not summary_of(scope.values[address]).has_unknown:
        return ""
    if address in scope.node.module.declarations:
        return scope.prefix + address
    return address if address in ("path.cwd", "each.value") else ""
