"""What can be at the other end of a rule: a group, a subnet, a range, or anywhere."""

import unicodedata
from collections import Counter
from functools import cached_property
from ipaddress import ip_network

from designer.i18n import tr
from designer.intents.admitting import ANYWHERE, Peer
from designer.intents.recipes import path_of, role_name
from designer.model.assignments import Reference
from designer.model.graph import Element
from designer.model.protocols import Model
from designer.topology.reading.notation import range_in


class Peers:
    """A model's groups and subnets, each by a text that no other has."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def choices(self) -> list[str]:
        return [*self._by_text, tr("anywhere")]

    def text_of(self, key: str) -> str:
        """The text of a group or a subnet, or '' for another element."""
        return self._texts.get(key, "")

    def parse(self, text: str) -> Peer | None:
        """Reads a choice, a subnet's name, a range or an address. `10.0.0.5/24` is none, as it says two things."""
        text = text.strip()
        named = (each for each in self._by_text.values() if each.name == text and self._names[text] == 1)
        if element := self._by_text.get(text) or next(named, None):
            if self._role(element) == "group":
                return Peer(element.name, group=Reference(element.key))
            return Peer(element.name, subnet=Reference(element.key))
        if text.casefold() in ("anywhere", tr("anywhere")):
            return Peer("anywhere")
        try:
            addresses = str(ip_network(unicodedata.normalize("NFKC", text).replace("。", ".")))
        except ValueError:
            return None
        return Peer("anywhere" if addresses == ANYWHERE else addresses, addresses)

    @cached_property
    def _elements(self) -> list[Element]:
        found = [each for each in self._model.graph.elements.values() if self._role(each) in ("group", "subnet")]
        return sorted(found, key=self._role)

    @cached_property
    def _names(self) -> Counter[str]:
        return Counter(each.name for each in self._elements)

    @cached_property
    def _texts(self) -> dict[str, str]:
        texts = {each.key: self._text(each) for each in self._elements}
        uses = Counter(texts.values())
        return {key: text if uses[text] == 1 else key for key, text in texts.items()}

    @cached_property
    def _by_text(self) -> dict[str, Element]:
        return {self._texts[each.key]: each for each in self._elements}

    def _text(self, element: Element) -> str:
        if self._role(element) == "group":
            return element.name
        addresses = range_in(self._model.written(element.key).get(path_of(self._model, element, "range")))
        return f"{element.name} ({addresses or tr('subnet')})"

    def _role(self, element: Element) -> str:
        return role_name(self._model.language, element.type)
