"""Grapheme clusters, which are what Terraform counts as the characters of a string."""

from collections.abc import Sequence

from designer.languages.terraform.functions.context import CallContext

_CLUSTERS_PER_WORK_UNIT = 4


def graphemes(context: CallContext, text: str) -> Sequence[str]:
    if text.isascii() and "\r\n" not in text:
        return text
    import regex

    context.spend(len(text) // _CLUSTERS_PER_WORK_UNIT)
    return regex.findall(r"\X", text)
