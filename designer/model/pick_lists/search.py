"""Finds the entries of a pick-list that match typed text."""

import re
from collections.abc import Sequence

from designer.model.forms import Choice

_SPACE_BEFORE_UNIT = re.compile(r"(?<=\d)\s+(?=v|cp|co|g|核)")
_MIN_ID_PREFIX = 4  # a short word is a part of many ids


def matching(choices: Sequence[Choice], query: str) -> list[Choice]:
    """Those that have all the words, in their text or their description. Those that have the whole text come first."""
    typed = query.casefold().strip()
    words = [_pattern(word) for word in re.findall(r"[^\s,，]+", _joined(typed))]
    by_text, by_words = [], []
    for choice in choices:
        title = choice.title.casefold()
        if typed in title or (len(typed) >= _MIN_ID_PREFIX and choice.text.startswith(typed)):
            by_text.append(choice)
            continue
        described = _joined(f"{title} {choice.detail} {choice.keywords}".casefold())
        if all(word.search(described) for word in words):
            by_words.append(choice)
    if any(each.name for each in by_text):  # a name must not displace the input or the element that is typed in full
        by_text.sort(key=lambda each: each.text != query)
    return by_text + by_words


def stands_for(query: str, match: Choice) -> bool:
    """Whether typed text is a search for a match, as `beijing` is. `s6.large` may be a value of its own."""
    if match.name:
        return bool(query.strip())
    if match.edit and (query == match.text or " " in query.strip()):
        return True
    return bool(match.detail) and query.strip() not in match.text


def _joined(text: str) -> str:
    """The text with each number and its unit as one word, so that `4 vcpu` does not find `2 vCPU, 4 GB`."""
    return _SPACE_BEFORE_UNIT.sub("", text)


def _pattern(word: str) -> re.Pattern[str]:
    """`4gb` must not find `64gb`."""
    return re.compile((r"(?<!\d)" if word[0].isdigit() else "") + re.escape(word))
