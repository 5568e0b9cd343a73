"""The field of a block: a group with the fields of its arguments and its nested blocks."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from designer.i18n import tr
from designer.languages.terraform.config.blocks import block_at, block_schema, nested_blocks
from designer.languages.terraform.config.grammar import PLAIN, Grammar, nested_grammar
from designer.languages.terraform.config.references import dotted
from designer.languages.terraform.edits import additions
from designer.languages.terraform.forms.argument_field import ArgumentField
from designer.languages.terraform.forms.field import TerraformField
from designer.languages.terraform.forms.needs import needs_in
from designer.languages.terraform.forms.varied import by_environment
from designer.languages.terraform.schema import Argument, Schema
from designer.languages.terraform.syntax import Block
from designer.model.findings import Edit
from designer.model.forms import Action, Choice, EditorKind, Field, Menu, NamePrompt, ParsedText
from designer.rules.type_rules.needs import places_of
from designer.text import KeyPath

MAX_BLOCKS = 100  # directly inside one block; the text has the rest
_MAX_SUMMARY = 60  # characters
_FIRST = ("source", "version", "description", "type", "default", "value", "sensitive", "count", "for_each")
_ALWAYS_LISTED = ("description", "type", "default", "value", "sensitive")  # in a variable or an output
_NOT_OFFERED = ("enabled", "ephemeral", "deprecated", "provisioner", "connection", "iterator", "labels", "content")


class BlockField(TerraformField):
    """A declaration's own block, or a nested one. One that is not written is added with its first value."""

    editor: EditorKind = "group"
    text = result = placeholder = ""
    is_secret = False
    input_action = None
    members: Sequence["ArgumentField | BlockField"] | None = None  # in place of its own

    def choices(self) -> list[Choice]:
        return []

    def parse(self, text: str) -> ParsedText:
        return ParsedText("code")

    def as_code(self) -> "BlockField":
        return self

    @property
    def tag(self) -> str:
        return "dynamic" if self._block and self._block.type == "dynamic" else super().tag

    @property
    def add_title(self) -> str:
        is_closed = self.members is not None or self.name == "lifecycle" or self.item.declaration.kind == "local"
        return "" if is_closed or not self._can_add else tr("Add an argument")

    def children(self) -> Sequence[Field]:
        return list(map(by_environment, self._children)) if self.members is None else self.members

    def add_menu(self) -> Menu:
        own_type = self.item.declaration.type
        curated = {path.removeprefix(self._prefix).partition(".")[0] for path in own_type.help} if own_type else set()
        sections: Menu = [[], [], []]
        for child in self._addable():
            is_own = child.name in self._grammar.attributes or child.name in self._grammar.blocks
            edit = Edit(tr("Add {name}", name=child.name), additions.add_argument, (child.path,))
            section = 1 if is_own else 0 if child.name in curated else 2
            detail = child.description if section < 2 else ""  # the others have only their type
            if len(detail) > _MAX_SUMMARY:
                detail = detail[:_MAX_SUMMARY] + "…"
            sections[section].append(Action(child.name, edit, child.path, detail=detail))
        if self._schema is None and self._grammar.others:
            edit = Edit(tr("Add an argument"), additions.add_named_argument, (self.path,))
            sections.append([Action(tr("Other…"), edit, prompt=NamePrompt(edit.title))])
        return sections

    def menu(self) -> Menu:
        return [self.general_actions()]

    @property
    def _can_add(self) -> bool:
        return any(self._addable()) or bool(self._schema is None and self._grammar.others)

    @cached_property
    def _block(self) -> Block | None:
        return block_at(self.item.declaration.block, self.steps)

    @cached_property
    def _grammar(self) -> Grammar:
        declaration = self.item.declaration
        grammar = declaration.grammar
        for length in range(2, len(self.steps) + 1, 2):
            block = block_at(declaration.block, self.steps[:length])
            grammar = nested_grammar(grammar, block.type if block else str(self.steps[length - 2])) or PLAIN
        return grammar

    @cached_property
    def _schema(self) -> Schema | None:
        if self._block and self._block.type == "dynamic":
            return Schema()
        schema = self.item.declaration.schema
        for name in self.steps[::2]:
            if name != "content" or (schema and name in schema.arguments):
                argument = schema.arguments.get(str(name)) if schema else None
                schema = block_schema(argument) if argument else None
        return schema

    @property
    def _prefix(self) -> str:
        return dotted((*self.steps, ""))

    @cached_property
    def _children(self) -> list["ArgumentField | BlockField"]:
        block, own = self._block, self._grammar
        fields = [self._child((name,), True) for name in block.attributes] if block else []
        fields += [self._child(step, True) for step, _ in list(nested_blocks(block))[:MAX_BLOCKS]] if block else []
        written = {field.name for field in fields}
        fields += [self._child(steps, False) for steps in self._offered() if steps[0] not in written]
        needs = needs_in(self.context.evaluation, self.item, self.steps)
        for field in fields:
            if not field.is_set:
                field.needed_by = needs.get(field.name, ())
        own_type = self.item.declaration.type
        ranks = {name: rank - len(_FIRST) for rank, name in enumerate(_FIRST) if name in own.attributes}
        for path in own_type.help if own_type else ():
            if path.startswith(self._prefix):
                ranks.setdefault(path.removeprefix(self._prefix).partition(".")[0], len(ranks))

        def rank_of(field: TerraformField) -> int:
            is_own = field.name in own.attributes or field.name in own.blocks
            if field.name in ranks and (field.is_listed or not is_own):
                return ranks[field.name]
            return len(ranks) + is_own

        fields.sort(key=rank_of)
        places = places_of([field.name for field in fields], needs)
        return sorted(fields, key=lambda field: places[field.name]) if needs else fields

    def _child(self, steps: KeyPath, is_set: bool) -> "ArgumentField | BlockField":
        is_wanted = self.is_set or self.state == "missing"
        kind = ArgumentField if len(steps) == 1 else BlockField
        field: ArgumentField | BlockField = kind(self.context, self.item, (*self.steps, *steps), is_set, is_wanted)
        is_declared_value = self.item.declaration.kind in ("variable", "output") and not self.steps
        field.is_always_listed = (
            is_declared_value and field.name in _ALWAYS_LISTED
        ) or field.name in self._grammar.required
        return field

    def _offered(self) -> Iterator[KeyPath]:
        """The steps to the arguments and the first blocks that it may have."""
        for name, argument in self._schema.arguments.items() if self._schema else ():
            if _is_offered(argument) and (self.steps or name != "id" or argument.is_required):
                yield (name, 0) if argument.block else (name,)
        child = None if self.steps else self.item.node.children.get(self.item.declaration.address)
        if child:
            yield from ((variable.name,) for variable in child.module.of_kind("variable"))
        if self.item.declaration.kind not in ("other", "provider"):
            yield from ((name,) for name in self._grammar.attributes if name not in _NOT_OFFERED)
            yield from ((name, 0) for name in self._grammar.blocks if name not in _NOT_OFFERED and not self.steps)

    def _addable(self) -> Iterator["ArgumentField | BlockField"]:
        """The children that are not shown, and one more of each block that can be repeated."""
        last: dict[str, ArgumentField | BlockField] = {child.name: child for child in self._children}
        for child in last.values():
            if not child.is_listed:
                yield child
            elif child.is_set and isinstance(number := child.steps[-1], int) and self._can_repeat(child, number + 1):
                yield self._child((child.name, number + 1), False)

    def _can_repeat(self, block: TerraformField, count: int) -> bool:
        if block.argument is None:
            return block.name in ("validation", "precondition")
        return block.argument.nesting != "single" and count < (block.argument.max_items or MAX_BLOCKS)


def _is_offered(argument: Argument) -> bool:
    is_hidden = argument.is_internal or argument.is_deprecated or argument.is_documented_computed
    return argument.is_required or (argument.is_settable and not is_hidden)
