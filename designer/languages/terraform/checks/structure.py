"""Checks which arguments and blocks are written, against Terraform's grammar and the provider's schema."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from designer.i18n import tr
from designer.languages.terraform.config.addresses import keyword_of
from designer.languages.terraform.config.blocks import block_schema, blocks_of, name_of, nested_blocks
from designer.languages.terraform.config.declarations import Declaration
from designer.languages.terraform.config.grammar import DYNAMIC, PLAIN, TOP_LEVEL, Grammar, nested_grammar
from designer.languages.terraform.config.locations import range_step
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.schema import Argument, Schema
from designer.languages.terraform.syntax import Block, duplicate_message
from designer.rules.spelling import SpellChecker, with_closest, with_suggestion
from designer.text import KeyPath


def check_structure(declaration: Declaration) -> Iterable[Problem]:
    path = (declaration.address,)
    if declaration.kind == "invalid":
        return [_invalid(declaration.block, path)]
    if declaration.kind in ("rejected", "local"):
        return []
    return _check_block(declaration.block, declaration.grammar, declaration.schema, path)


def _invalid(block: Block, path: KeyPath) -> Problem:
    if not block.type:
        message = tr("{name} is not a kind of block. An argument must be inside a block.")
        name = next(iter(block.attributes.values())).name
        return Problem("unknown-key", with_closest(message.format(name=name), name, TOP_LEVEL), path)
    if block.type in TOP_LEVEL and len(block.labels) != TOP_LEVEL[block.type].labels:
        return _wrong_labels(block, TOP_LEVEL[block.type], path)
    message = tr("A block of type {name} is not allowed here.", name=block.type)
    return Problem("unknown-key", with_closest(message, block.type, TOP_LEVEL.keys() - {block.type}), path)


def _wrong_labels(block: Block, grammar: Grammar, path: KeyPath) -> Problem:
    message = tr("The number of labels of a {name} block must be {count}.", name=block.type, count=grammar.labels)
    return Problem("wrong-shape", message, path)


def _check_block(block: Block, grammar: Grammar, schema: Schema | None, path: KeyPath) -> Iterator[Problem]:
    arguments = schema.arguments if schema else {}
    for name in block.attributes:
        argument = arguments.get(name)
        if argument and not argument.block and argument.is_settable and not argument.is_deprecated:
            continue
        if name in grammar.attributes:
            continue
        if problem := _check_attribute(block, name, grammar, schema, (*path, name)):
            yield problem
    if grammar.required:
        yield from _check_required(block, grammar.required, "missing-key", path)
    if schema:
        yield from _check_required(block, schema.required, "missing-property", path, schema)
    for again in block.duplicates:
        start = again.start - block.attributes[again.name].value_start  # a range counts from the first one's value
        place = (*path, again.name, range_step(start, start + again.end - again.start))
        yield Problem("duplicate-key", duplicate_message(again.name), place)
    if block.blocks:
        yield from _check_nested(block, grammar, schema, path)


def _check_required(
    block: Block, names: Iterable[str], rule: str, path: KeyPath, schema: Schema | None = None
) -> Iterator[Problem]:
    for name in names:
        if name not in block.attributes and name not in map(name_of, block.blocks):
            is_value = schema is not None and not schema.arguments[name].nested
            yield Problem(rule, tr("{name} is required.", name=name), path, correction=("", name if is_value else ""))


def _check_attribute(block: Block, name: str, grammar: Grammar, schema: Schema | None, path: KeyPath) -> Problem | None:
    argument = schema.arguments.get(name) if schema else None
    if name in grammar.blocks or (argument and argument.block):
        if block.is_json:
            message = tr("{name} is a block. Write it as an object, or as an array of objects.", name=name)
        else:
            message = tr("{name} is a block. Write it without the equals sign.", name=name)
        return Problem("wrong-shape", message, path)
    if argument and not argument.is_settable:
        return Problem("unknown-property", tr("{name} is set by the cloud, and cannot be given.", name=name), path)
    if argument:
        return _deprecated(argument, path)
    if schema is None and grammar.others:
        return None
    return _unknown(tr("There is no argument {name} here.", name=name), name, _names(grammar, schema), schema, path)


def _check_nested(block: Block, grammar: Grammar, schema: Schema | None, path: KeyPath) -> Iterator[Problem]:
    written: Counter[str] = Counter()
    for (name, number), nested in nested_blocks(block):
        inner_path, inner = (*path, name, number), nested_grammar(grammar, nested.type)
        argument = schema.arguments.get(name) if schema else None
        is_own = nested.type in grammar.blocks
        is_reserved = name == "locals" and len(path) == 1
        is_closed = schema is not None or block.type == "module" or name in grammar.blocks or is_reserved
        inner_schema = block_schema(argument) if argument and not is_own else None
        written[nested.type] += 1
        if inner is DYNAMIC and len(nested.labels) != 1:
            yield _wrong_labels(nested, DYNAMIC, inner_path)
        elif inner is None or (is_closed and not is_own and not inner_schema):
            yield _unknown_block(name, grammar, schema, inner_path)
        elif len(nested.labels) != inner.labels and (is_own or schema):
            yield _wrong_labels(nested, inner, inner_path)
        elif inner is DYNAMIC:
            yield from _check_dynamic(nested, inner_schema, inner_path)
        else:
            most = argument.max_items if argument else None
            if inner.is_single or (argument and argument.nesting == "single"):
                most = 1
            if most is not None and written[name] == most + 1:
                yield too_many_blocks(name, most, inner_path)
            yield from _check_block(nested, inner, inner_schema, inner_path)
        if argument and argument.is_deprecated and number == 0:
            yield _deprecated(argument, inner_path)


def _check_dynamic(dynamic: Block, schema: Schema | None, path: KeyPath) -> Iterator[Problem]:
    """The content is checked against the schema, and the rest against the grammar."""
    contents = blocks_of(dynamic, "content")
    iterator = dynamic.attributes.get("iterator")
    if iterator and not keyword_of(iterator.code.root):
        yield Problem("wrong-shape", tr("iterator must be one name, without quotes."), (*path, "iterator"))
    if not contents and "content" not in dynamic.attributes:
        yield Problem("missing-key", tr("{name} is required.", name="content"), path)
    if len(contents) > 1:
        yield too_many_blocks("content", 1, (*path, "content", 1))
    shell = replace(dynamic, blocks=[nested for nested in dynamic.blocks if nested.type != "content"])
    yield from _check_block(shell, DYNAMIC, None, path)
    for content in contents[:1]:
        yield from _check_block(content, PLAIN, schema, (*path, "content", 0))


def too_many_blocks(name: str, most: int, path: KeyPath) -> Problem:
    return Problem("wrong-shape", tr("The number of {name} blocks must be at most {most}.", name=name, most=most), path)


def _unknown_block(name: str, grammar: Grammar, schema: Schema | None, path: KeyPath) -> Problem:
    names = _names(grammar, schema)
    if name in names and name not in grammar.blocks:
        message = tr("{name} is an argument. Write {name} = before its value.", name=name)
        return Problem("wrong-shape", message, path[:-1])  # the argument's path, so that it is not missed as well
    message = tr("A block of type {name} is not allowed here.", name=name)
    return _unknown(message, name, set(names) - {name}, schema, path)


def _unknown(message: str, name: str, names: Iterable[str], schema: Schema | None, path: KeyPath) -> Problem:
    rule, closest = "unknown-property" if schema else "unknown-key", SpellChecker(names).closest(name)
    return Problem(rule, with_suggestion(message, closest), path, correction=(name, closest))


def _names(grammar: Grammar, schema: Schema | None) -> list[str]:
    settable = [name for name, argument in schema.arguments.items() if argument.is_settable] if schema else []
    return [*settable, *grammar.attributes, *grammar.blocks]


def _deprecated(argument: Argument, path: KeyPath) -> Problem:
    return Problem(
        "deprecated", tr("{name} is deprecated. See the provider's documentation.", name=argument.name), path
    )
