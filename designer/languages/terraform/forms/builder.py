"""Builds the fields of a declaration."""

from textwrap import dedent

from designer.i18n import tr
from designer.languages.terraform import syntax
from designer.languages.terraform.config.blocks import blocks_of, inner_schema, nested_blocks, text_of
from designer.languages.terraform.config.configuration import Item
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.references import Steps, dotted
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.evaluation.secrets import NAME_KEYS
from designer.languages.terraform.forms.field import TerraformField
from designer.languages.terraform.forms.help import argument_help, variable_flags
from designer.languages.terraform.forms.masking import (
    WHOLE,
    is_secret_key,
    masked_source,
    masked_url,
    secret_literals,
)
from designer.languages.terraform.forms.results import value_at, value_text
from designer.languages.terraform.forms.secrets import Secrets
from designer.languages.terraform.schema import Argument, Schema
from designer.languages.terraform.syntax import Block, Code
from designer.languages.terraform.values import Dictionary, Sequence, Unknown
from designer.text import KeyPath
from designer.text.lines import NEWLINE

_MAX_SOURCE = 20_000  # characters
_MAX_RESULT = 400
_MAX_BLOCKS = 100  # directly inside one block
_FIRST = ("source", "version", "description", "type", "default", "value", "count", "for_each")  # of Terraform's own
_OFFERED = ("description", "type", "default", "value", "sensitive", "source", "count", "for_each", "depends_on")


class FieldBuilder:
    """Makes the fields of one evaluation's declarations."""

    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._display = evaluation, evaluation.display
        self.secrets = Secrets(evaluation.configuration, evaluation.analysis.flow)

    def mask(self, text: str) -> str:
        return self.secrets.mask(self._display.text(text))

    def fields_of(self, item: Item) -> list[TerraformField]:
        """Those that are set and those that may be, with the ones that matter first."""
        declaration = item.declaration
        fields = self._fields(item, declaration.block, declaration.schema, ())
        written = {field.path[1] for field in fields}
        for name in [*filter(declaration.grammar.attributes.__contains__, _OFFERED), *_inputs_of(item)]:
            if name not in written:
                fields.append(self._absent(item, (name,), _is_required_input(item, name)))
        own = declaration.grammar.attributes
        first = {name: rank for rank, name in enumerate(_FIRST) if name in own}
        last = {*own, *declaration.grammar.blocks}

        def rank_of(field: TerraformField) -> int:
            name = str(field.path[1])
            if name in first and field.is_listed:
                return first[name]
            return len(_FIRST) + (name in last)

        return sorted(fields, key=rank_of)

    def argument(self, item: Item, steps: KeyPath, block: Block, is_required: bool = False) -> TerraformField:
        """The field of the argument of `block` that the steps end with."""
        name, parts = str(steps[-1]), self.secrets.parts_at(item, steps)
        if len(steps) > 1 and is_secret_key(name, {key: text_of(block, key) for key in NAME_KEYS}):
            parts = WHOLE
        code = block.attributes[name].code
        source = masked_source(code, parts, self.mask)
        if item.declaration.kind == "module" and steps == ("source",):
            source = masked_url(source)
        result = self._result(item, steps, code, source, parts)
        text, help_lines = _shortened(_dedented(source), _MAX_SOURCE), self._help(item, steps)
        return TerraformField((item.key, *steps), name, text, result, "", help_lines, "set", is_required)

    def _fields(self, item: Item, block: Block, schema: Schema | None, steps: KeyPath) -> list[TerraformField]:
        arguments = schema.arguments if schema else {}
        required = schema.required if schema else ()
        fields = [self.argument(item, (*steps, name), block, name in required) for name in block.attributes]
        for step, nested in list(nested_blocks(block))[:_MAX_BLOCKS]:
            fields.append(self._group(item, nested, inner_schema(schema, nested), (*steps, *step)))
        if (rest := len(block.blocks) - _MAX_BLOCKS) > 0:
            step, _ = list(nested_blocks(block))[_MAX_BLOCKS]
            title = tr("More blocks in the text: {count}", count=rest)
            fields.append(TerraformField((item.key, *steps, *step), title, members=()))
        position = len(steps) + 1
        written = {field.path[position] for field in fields}
        for name, argument in arguments.items():
            if name not in written and _is_offered(argument):
                fields.append(self._absent(item, (*steps, name), argument.is_required))
        curated = item.declaration.type.help if item.declaration.type else {}
        ranks: dict[str, int] = {}
        prefix = dotted((*steps, ""))
        for path in curated:
            if path.startswith(prefix):
                ranks.setdefault(path.removeprefix(prefix).partition(".")[0], len(ranks))
        return sorted(fields, key=lambda field: ranks.get(str(field.path[position]), len(ranks)))

    def _group(self, item: Item, block: Block, schema: Schema | None, steps: KeyPath) -> TerraformField:
        title, tag = " ".join((block.type, *block.labels)), ""
        if block.type == "dynamic":
            title, tag = str(steps[-2]), block.type
            members = [self.argument(item, (*steps, name), block) for name in block.attributes]
            for content in blocks_of(block, "content")[:1]:
                members += self._fields(item, content, schema, (*steps, "content", 0))
        else:
            members = self._fields(item, block, schema, steps)
        help_lines = self._help(item, steps[:-1])
        return TerraformField((item.key, *steps), title, tag=tag, help_lines=help_lines, members=members)

    def _absent(self, item: Item, steps: KeyPath, is_required: bool) -> TerraformField:
        path, title = (item.key, *steps), str(steps[-1])
        return TerraformField(path, title, help_lines=self._help(item, steps), state="absent", is_required=is_required)

    def _help(self, item: Item, steps: KeyPath) -> list[str]:
        if len(steps) == 1 and (variable := _inputs_of(item).get(str(steps[0]))):
            return list(filter(None, [self.mask(text_of(variable.block, "description")), variable_flags(variable)]))
        return argument_help(item.declaration, steps)

    def _result(self, item: Item, steps: KeyPath, code: Code, source: str, parts: list[Steps]) -> str:
        """What an argument evaluates to, unless its source text says so already."""
        if steps == (item.declaration.repetition,) and not isinstance(code.root, syntax.Literal):
            return _repeats_text(self._evaluation.repeats.get(item.key, []))
        if _is_plain(code):
            return ""
        value, instances = value_at(self._evaluation, item, steps)
        if value is None:
            return ""
        expression = code.text[code.root.start : code.root.end]
        if type(value) is Unknown and value.instance and value.source.endswith(expression):
            return "= " + tr("known after deployment")
        holds_secret = not isinstance(value, Sequence | Dictionary) and any(secret_literals(code, parts))
        if holds_secret or self.secrets.is_derived(item, steps):
            parts = WHOLE
        text = self.secrets.mask(value_text(value, parts, self._display))
        if text == source:
            return ""
        text = _shortened(text, _MAX_RESULT)
        return tr("= {value} (first of {count})", value=text, count=instances) if instances > 1 else f"= {text}"


def _inputs_of(item: Item) -> dict[str, Declaration]:
    """The variables of the local module that an item calls."""
    child = item.node.children.get(item.declaration.address)
    return {variable.name: variable for variable in child.module.of_kind("variable")} if child else {}


def _is_required_input(item: Item, name: str) -> bool:
    variable = _inputs_of(item).get(name)
    return name in item.declaration.grammar.required or bool(variable and "default" not in variable.block.attributes)


def _is_offered(argument: Argument) -> bool:
    is_hidden = argument.is_internal or argument.is_deprecated or argument.is_documented_computed
    return argument.is_required or (argument.is_settable and not is_hidden and argument.name != "id")


def _is_plain(code: Code) -> bool:
    kinds = syntax.Literal | syntax.TupleConstructor | syntax.ObjectConstructor
    return all(isinstance(node, kinds) for node in syntax.all_nodes(code.root))


def _repeats_text(numbers: list[int | None]) -> str:
    if not numbers:
        return ""
    if numbers[0] is None:
        return tr("The number of instances is not known yet.")
    if len(numbers) > 1:
        return tr("Instances in the module's first instance: {count}", count=numbers[0])
    return tr("Instances: {count}", count=numbers[0])


def _dedented(source: str) -> str:
    """Source text without the indentation that its place in the file gives to all but its first line."""
    first, *rest = NEWLINE.split(source)
    return "\n".join([first, dedent("\n".join(rest))]) if rest else first


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[:limit] + "…"
