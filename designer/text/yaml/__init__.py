"""YAML and JSON with source spans, and lossless rewriting."""

from designer.text.yaml.draft import Draft
from designer.text.yaml.emitter import Emitter, Inline
from designer.text.yaml.excerpts import excerpt
from designer.text.yaml.rewrite import rewrite
from designer.text.yaml.source import Source
from designer.text.yaml.style import Style
from designer.text.yaml.tree import Entry

__all__ = ["Draft", "Emitter", "Entry", "Inline", "Source", "Style", "excerpt", "rewrite"]
