"""Shows the evaluated values of two versions, with the secrets of both masked."""

from typing import Any

from designer.languages.aos.comparison.differences import Side
from designer.model.plan import Placeholder
from designer.model.secrets import MASK
from designer.model.values import Secret, Unknown, display_text
from designer.text import to_text


class Display:
    """Turns evaluated values into JSON data."""

    def __init__(self, old: Side, new: Side) -> None:
        self._masks = old.deployment.mask, new.deployment.mask
        self._texts: dict[str, str] = {}

    def text(self, text: str) -> str:
        if text not in self._texts:
            self._texts[text] = self._masks[1](self._masks[0](text))
        return self._texts[text]

    def data(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(key): self.data(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(self.data, value))
        if isinstance(value, Unknown) and value.element:
            return Placeholder(self.text("<" + ".".join(filter(None, (value.element, value.attribute))) + ">"))
        if isinstance(value, Secret | Unknown):
            return MASK if display_text(value) == MASK else Placeholder(self.text(display_text(value)))
        for plain in bool, int, float:
            if isinstance(value, plain) and to_text(plain(value)) == to_text(value):  # as a number, 1.20 would be 1.2
                return plain(value)
        return None if value is None else self.text(str(to_text(value)))
