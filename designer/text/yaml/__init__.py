"""YAML and JSON with source spans, and lossless rewriting."""

from designer.text.yaml.draft import Draft
from designer.text.yaml.emitter import Emitter
from designer.text.yaml.excerpts import excerpt, written_entry
from designer.text.yaml.rewrite import rewrite
from designer.text.yaml.source import Source
from designer.text.yaml.style import Style
from designer.text.yaml.styled import Inline, unstyled
from designer.text.yaml.tree import Entry

__all__ = [
    "Draft",
    "Emitter",
    "Entry",
    "Inline",
    "Source",
    "Style",
    "excerpt",
    "rewrite",
    "unstyled",
    "written_entry",
]
