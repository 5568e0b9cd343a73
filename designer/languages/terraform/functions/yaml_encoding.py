"""Writes YAML in Terraform's own layout."""

import re
from collections.abc import Iterator

from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.json_text import to_json
from designer.languages.terraform.functions.signatures import Family, Parameter, check_length
from designer.languages.terraform.values import STRING, Dictionary, Sequence, Value, summary_of

FAMILY = Family()
_WIDTH = 80
_MAX_SIMPLE_KEY_BYTES = 128
_BREAKS = "\n\r\x85\u2028\u2029"
_UNPRINTABLE = "[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]"
_ESCAPED = re.compile(rf'{_UNPRINTABLE}|["\\{_BREAKS}]')
_NOT_FOR_A_BLOCK = re.compile(rf"{_UNPRINTABLE}| (?:[{_BREAKS}]|\Z)")
_LINE = re.compile(f"[^{_BREAKS}]+")
_FOLD = re.compile(r"(?<=[^ ]) (?!\Z)")
_SHORT_ESCAPES = dict(zip('\0\a\b\t\n\v\f\r\x1b"\\\x85\u2028\u2029', '0abtnvfre"\\NLP', strict=True))


@FAMILY.define("yamlencode", STRING, takes_context=True, value=Parameter(is_nullable=True))
def _yamlencode(context: CallContext, value: Value) -> str:
    context.spend(2 * summary_of(value).size)
    if not isinstance(value, str | Sequence | Dictionary):
        return f"{to_json(context, value)}\n...\n"
    pieces, length = [], 0
    for piece in _node(context, value, "", 0):
        length += len(piece)
        check_length(length)
        pieces.append(piece)
    return "".join(pieces)


def _node(context: CallContext, value: Value, lead: str, indent: int) -> Iterator[str]:
    """The text of a value, after the start of its first line. Its further lines are indented by `indent`."""
    if isinstance(value, str):
        yield _string(value, lead, indent or 2)
    elif not isinstance(value, Sequence | Dictionary) or not value:
        yield f"{lead}{to_json(context, value)}\n"
    else:
        if lead.endswith('": '):  # after a key, where a sequence is not indented
            yield f"{lead[:-1]}\n"
            if isinstance(value, Sequence):
                indent -= 2
            lead = " " * indent
        for each in sorted(value) if isinstance(value, Dictionary) else value:
            if isinstance(value, Sequence):
                yield from _node(context, each, f"{lead}- ", indent + 2)
            elif len(each.encode()) <= _MAX_SIMPLE_KEY_BYTES and set(each).isdisjoint(_BREAKS):
                yield from _node(context, value[each], f'{lead}"{_ESCAPED.sub(_escape, each)}": ', indent + 2)
            else:
                yield _string(each, f"{lead}? ", indent + 2)
                yield from _node(context, value[each], f"{' ' * indent}: ", indent + 2)
            lead = " " * indent


def _string(text: str, lead: str, indent: int) -> str:
    if "\n" in text and not _NOT_FOR_A_BLOCK.search(text):
        check_length(sum(map(text.count, _BREAKS)) * indent)
        return lead + _literal_block(text, indent)
    check_length(text.count(" ") * indent if indent > _WIDTH // 2 else 0)
    first, *words = _FOLD.split(_ESCAPED.sub(_escape, text))
    lines = [f'{lead}"{first}']
    for word in words:
        if len(lines[-1]) > _WIDTH:
            lines.append(" " * indent + ("\\" if word.startswith(" ") else "") + word)
        else:
            lines[-1] += f" {word}"
    return "\n".join(lines) + '"\n'


def _literal_block(text: str, indent: int) -> str:
    header = "|2" if text[0] in f" {_BREAKS}" else "|"
    body = _LINE.sub(lambda line: " " * indent + line[0], text)
    if text[-1] not in _BREAKS:
        return f"{header}-\n{body}\n"
    return f"{header}+\n{body}" if len(text) == 1 or text[-2] in _BREAKS else f"{header}\n{body}"


def _escape(match: re.Match[str]) -> str:
    if match[0] in _SHORT_ESCAPES:
        return f"\\{_SHORT_ESCAPES[match[0]]}"
    code = ord(match[0])
    if code <= 0xFF:
        return f"\\x{code:02X}"
    return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"
