"""Lazy parsing of our own resource files, which are in block style and have no anchors."""

import re
from typing import Any, NamedTuple

from designer.text.yaml.builder import build


class Unparsed(NamedTuple):
    """The YAML text of a value, to be parsed when it is needed."""

    text: str

    def parse(self) -> Any:
        return build(self.text).root.data

    def entries(self, indent: int) -> dict[str, "Unparsed"]:
        """The values of the keys that are indented by `indent` spaces. The text must end with the last of them."""
        parts = re.split("\n" + " " * indent + r"([\w.]+):", "\n" + self.text)
        return {key: Unparsed(text) for key, text in zip(parts[1::2], parts[2::2], strict=True)}
