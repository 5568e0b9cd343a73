"""The values, keywords and expressions that fit an argument."""

import json
from typing import Any

from designer.languages.terraform.editor.completion import references
from designer.languages.terraform.editor.completion.cursor import Cursor, Suggestion, plain
from designer.languages.terraform.editor.completion.scope import Scope
from designer.languages.terraform.editor.completion.structure import settable_arguments
from designer.languages.terraform.forms.pick_lists import argument_subject, used_in
from designer.languages.terraform.functions import FUNCTIONS
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.model.pick_lists import Subject, UsedValues, pick_list

_FLAGS = ("sensitive", "nullable", "ephemeral", "create_before_destroy", "prevent_destroy", "destroy", "enabled")
_KEYWORDS = {"when": ["create", "destroy"], "on_failure": ["continue", "fail"]}
_TYPES = [
    *map(plain, ("string", "number", "bool", "list(string)", "set(string)", "map(string)", "any")),
    *(Suggestion(f"{name}()", f"{name}(", ")") for name in ("list", "set", "map", "optional")),
    Suggestion("object({})", "object({", "})"),
    Suggestion("tuple([])", "tuple([", "])"),
]
_CONSTANTS = [plain(word) for word in ("true", "false", "null")]
_CALLS = [Suggestion(f"{name}()", f"{name}(", ")") for name in sorted({*FUNCTIONS, "try", "can"}) if ":" not in name]


def expressions(cursor: Cursor) -> list[Suggestion]:
    """What may be typed outside quotes, or in an interpolation."""
    role = cursor.scope.role(cursor.name)
    if role == "keyword":
        return _keywords(cursor.scope, cursor.name)
    if role == "references":
        return list(map(plain, references.addresses(cursor.scope, references.ELEMENT_KINDS)))
    literals = [] if cursor.is_operand else _literals(cursor)
    if role == "constant":
        return literals
    links = list(references.links(cursor))
    if members := references.members(cursor):
        return [*(link for link in links if link.label.startswith(cursor.word)), *members]
    return [*links, *literals, *map(plain, references.roots(cursor)), *_CONSTANTS, *_CALLS]


def strings(cursor: Cursor) -> list[Suggestion]:
    """The whole values, with their quotes, that may replace a string. In JSON, a link is such a string."""
    if not cursor.is_json:
        return _literals(cursor)
    links = [Suggestion(label, f'"${{{text}{tail}}}"') for label, text, tail in references.links(cursor)]
    return [*links, *_literals(cursor)]


def _literals(cursor: Cursor) -> list[Suggestion]:
    argument = cursor.scope.argument(cursor.name)
    is_list = cursor.is_first and argument is not None and argument.type.kind in ("list", "set")
    suggestions = []
    for value in _known_values(cursor.scope, cursor.name):
        text = json.dumps(value, ensure_ascii=False).replace("${", "$${").replace("%{", "%%{")
        label = value if isinstance(value, str) else text
        if label and isinstance(value, str | int | float):
            suggestions.append(Suggestion(label, f"[{text}", "]") if is_list else Suggestion(label, text))
    return suggestions


def _known_values(scope: Scope, name: str) -> list[Any]:
    """The valid values of an argument, or else its usual ones."""
    if name in scope.grammar.attributes:
        return [True, False] if name in _FLAGS else []
    argument = scope.argument(name)
    if argument is None:
        return []
    if argument.type.kind == "bool":
        return [True, False]
    curated = scope.type.help.get(scope.prefix + name) if scope.type else None
    usual = [*_pick_list(scope, name), *(curated.values if curated else ())]
    return list(argument.valid_values or argument.item_valid_values or usual)


def _pick_list(scope: Scope, name: str) -> list[str]:
    if scope.type:
        subject = argument_subject(scope.type, scope.prefix + name)
    else:
        subject = Subject("region") if name == "region" and PROVIDER_NAME in scope.address else None
    if subject is None:
        return []
    used = UsedValues(used_in(scope.module.declarations.values()))
    return [each.text for each in pick_list(subject, used)]


def _keywords(scope: Scope, name: str) -> list[Suggestion]:
    if name == "type":
        return _TYPES
    if name in ("provider", "providers"):
        names = [each.name for each in scope.module.of_kind("provider")]
    elif name in ("from", "to"):
        names = references.addresses(scope, ("resource", "module"))
    elif name == "ignore_changes" and scope.type:
        resource = Scope(scope.node).enter("resource", [scope.type.key], ())
        names = [*(each.name for each in settable_arguments(resource)), "all"]
    else:
        names = _KEYWORDS.get(name, [])
    return list(map(plain, names))
