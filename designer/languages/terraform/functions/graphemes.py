"""Grapheme clusters, which are what Terraform counts as the characters of a string."""

from collections.abc import Sequence

from designer.languages.terraform.functions.context import CallContext


def graphemes(context: CallContext, text: str) -> Sequence[str]:
    if text.isascii() and "\r\n" not in text:
        return text
    import regex

    context.spend(len(text))
    # Terraform follows Unicode 15.0, in which a virama does not join two consonants.
    pieces = regex.split(r"(?<!\p{GCB=Prepend})(?=\p{InCB=Consonant})", text)
    return [cluster for piece in pieces for cluster in regex.findall(r"\X", piece)]
