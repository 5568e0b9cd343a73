"""Finds the arguments in which two versions of an instance differ, by the rules of the provider's SDK."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from designer.languages.terraform.comparison.certainty import surely_differ, unmatched
from designer.languages.terraform.comparison.effects import Effect, effect_of, fixed_effect
from designer.languages.terraform.comparison.references import is_empty
from designer.languages.terraform.comparison.terms import Cause, Terms
from designer.languages.terraform.evaluation.instances import Arguments, Instance
from designer.languages.terraform.schema import Argument, Schema
from designer.languages.terraform.values import (
    NUMBER,
    Dictionary,
    Object,
    Tuple,
    Unknown,
    Value,
    convert,
    unmarked,
)
from designer.model.changes import Certainty
from designer.text import KeyPath


class Difference(NamedTuple):
    """One value that differs, or will. A value is None where nothing is set."""

    steps: KeyPath  # from the top of the instance
    path: KeyPath  # in the new template
    old: Value
    new: Value
    effect: Effect
    certainty: Certainty
    cause: Cause | None = None  # if the value is written the same, and only what it reads is new


class _Site(NamedTuple):
    """Where a value is."""

    steps: KeyPath
    path: KeyPath

    def child(self, step: str | int) -> "_Site":
        return _Site((*self.steps, step), (*self.path, step))


class ArgumentComparer:
    """Compares the arguments of instances."""

    def __init__(self, before: Terms, after: Terms) -> None:
        self._before, self._after = before, after

    def differences(self, old: Instance, new: Instance) -> list[Difference]:
        site, schema = _Site((), new.arguments.path), new.type.schema
        if schema and fixed_effect(new.type, "") is None:
            return list(self._block(old.arguments, new.arguments, schema, site))
        found: list[Difference] = []
        for name in {**new.arguments, **old.arguments}:
            effect = fixed_effect(new.type, name)
            assert effect is not None
            before, after = old.arguments.get(name), new.arguments.get(name)
            differences = list(self._value(before, after, site.child(name), effect))
            is_same = self._before.of(before).identity == self._after.of(after).identity
            if not (differences or is_same) and new.type.key == "terraform_data":  # to it, an empty value is not null
                differences = [Difference(*site.child(name), before, after, effect, Certainty.CERTAIN)]
            found += differences
        return found

    def _block(self, old: Arguments, new: Arguments, schema: Schema, site: _Site) -> Iterator[Difference]:
        for name in {**new, **old}:
            first, second = old.get(name), new.get(name)
            if type(first) is not str or first != second:
                yield from self._argument(first, second, schema.arguments[name], site.child(name))
        for name in {**new.undeclared, **old.undeclared}:
            yield from self._value(old.undeclared.get(name), new.undeclared.get(name), site.child(name), Effect.UNKNOWN)

    def _argument(self, old: Value, new: Value, argument: Argument, site: _Site) -> Iterator[Difference]:
        if argument.block:
            yield from self._blocks(old, new, argument, site)
        elif new is None and argument.is_computed:
            yield from self._value(old, new, site, Effect.NONE)
        elif argument.default is not None:
            default = (
                convert(str(argument.default), NUMBER) if isinstance(argument.default, float) else argument.default
            )
            default = convert(default, argument.type)
            first, second = (default if value is None else value for value in (old, new))
            yield from self._value(first, second, site, effect_of(argument))
        else:
            # The cloud may have chosen this very value, and reads false or 0 where nothing was set.
            may_be_same = old is None and argument.is_computed
            may_be_same |= all(unmarked(value) in (None, False) for value in (old, new))
            for each in self._value(old, new, site, effect_of(argument)):
                yield each._replace(certainty=Certainty.POSSIBLE) if may_be_same and not self._is_new(new) else each

    def _blocks(self, old: Value, new: Value, argument: Argument, site: _Site) -> Iterator[Difference]:
        assert argument.block
        if new is None and argument.is_computed:  # the cloud usually keeps what it has
            yield Difference(*site, old, None, Effect.UPDATE, Certainty.POSSIBLE)
        elif type(old) is Unknown or type(new) is Unknown:
            effect = max(effect_of(argument), *(effect_of(each) for _, each in argument.block.walk()))
            for each in self._value(old, new, site, effect):
                yield each._replace(certainty=Certainty.POSSIBLE)
        elif argument.nesting == "set":
            yield from self._set_of_blocks(old or Tuple(), new or Tuple(), argument, site)
        else:
            for index, (first, second) in enumerate(zip_longest(old or (), new or ())):
                steps = site.steps if argument.nesting == "single" else (*site.steps, index)
                is_chosen = old is None and argument.is_computed
                for each in self._pair(first, second, argument, _Site(steps, site.path)):
                    yield each._replace(certainty=Certainty.POSSIBLE) if is_chosen else each

    def _set_of_blocks(self, old: Tuple, new: Tuple, argument: Argument, site: _Site) -> Iterator[Difference]:
        """An item that changes leaves the set and joins it again, with all its arguments."""
        by_term = {self._before.of(block).identity: block for block in old}
        distinct = {self._after.of(block).identity: block for block in new}
        gone, added = unmatched(by_term.values(), distinct.values(), self._before, self._after)
        places = {id(block): index for blocks in (old, new) for index, block in enumerate(blocks)}
        is_added = set(map(id, added))
        pairs = [*zip_longest(gone, added)]
        for block in distinct.values():
            term = self._after.of(block)
            if term.cause and id(block) not in is_added:
                pairs.append((by_term[term.identity], block))
        for first, second in pairs:
            effect = max(_effect_of_block(first, argument), _effect_of_block(second, argument))
            index = places[id(first if second is None else second)]
            for each in self._pair(first, second, argument, _Site((*site.steps, index), site.path)):
                yield each._replace(effect=max(each.effect, effect)) if each.effect else each

    def _pair(self, old: Value, new: Value, argument: Argument, site: _Site) -> Iterator[Difference]:
        """The differences of one nested block, which either version may lack."""
        assert argument.block
        if new is not None:
            site = site._replace(path=new.path)
        if old is not None and new is not None:
            yield from self._block(old, new, argument.block, site)
        else:
            effect = _effect_of_block(new if old is None else old, argument)
            yield Difference(*site, old, new, effect, Certainty.CERTAIN)

    def _value(self, old: Value, new: Value, site: _Site, effect: Effect) -> Iterator[Difference]:
        if is_empty(old) and is_empty(new):
            return
        first, second = self._before.of(old), self._after.of(new)
        is_same = first.identity == second.identity
        if is_same and second.cause is None:
            return
        if all(value is None or isinstance(value, Dictionary) for value in (old, new)):
            old, new = old or Object(), new or Object()
            for key in {**new, **old}:
                before, after, entry = old.get(key), new.get(key), _Site((*site.steps, key), site.path)
                if (before, after) in ((None, ""), ("", None)):  # such as a tag without a value
                    yield Difference(*entry, before, after, effect, Certainty.CERTAIN)
                else:
                    yield from self._value(before, after, entry, effect)
            return
        certainty = second.cause.certainty if second.cause else Certainty.POSSIBLE
        if surely_differ(old, new, self._before, self._after):
            certainty = Certainty.CERTAIN
        yield Difference(*site, old, new, effect, certainty, second.cause if is_same else None)

    def _is_new(self, value: Value) -> bool:
        return self._after.of(value).cause is not None


def _effect_of_block(block: Arguments | None, argument: Argument) -> Effect:
    """The effect of adding or removing a nested block: its own, or that of an argument that it sets."""
    effects = [effect_of(argument)]
    for name, value in (block or {}).items():
        inner = argument.block.arguments[name] if argument.block else argument
        if inner.block and type(value) is Tuple:
            effects += (_effect_of_block(each, inner) for each in value)
        elif not is_empty(value):
            effects.append(effect_of(inner))
    return max(effects)
