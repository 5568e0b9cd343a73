"""The curated types of resources/provider/types, each parsed when it is first needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from designer.i18n import localized
from designer.languages.terraform.schema.records import Links
from designer.languages.terraform.schema.services import shared_service
from designer.model.schema import Service
from designer.paths import RESOURCES
from designer.text.yaml.lazy import Unparsed

FOLDER = RESOURCES / "provider" / "types"


@dataclass(eq=False)
class ArgumentHelp:
    """What a form shows for an argument, beyond its schema."""

    about: str = ""
    about_zh: str = ""
    values: Sequence[Any] = ()  # suggestions: other values are not mistakes
    required: bool = False
    secret: bool = False
    multiline: bool = False
    start: Any = None  # its value in a new element, whose name `$name` stands for
    replaces: Sequence[str] = ()  # the arguments whose literal values a link in this one removes

    @property
    def summary(self) -> str:
        return localized(self.about, self.about_zh)


class Curation:
    """One type's entry in a curated file."""

    def __init__(self, header: Unparsed, entry: Unparsed) -> None:
        self.service = _parse_service(header)
        head, _, arguments = entry.text.partition("\n    arguments:")
        self._arguments = Unparsed(arguments)
        self.appearance: dict[str, Any] = Unparsed(head).parse()  # fields of ElementType
        self.is_lookup: bool = self.appearance.pop("lookup", False)
        self.containers: Sequence[str] = self.appearance.pop("inside", ())
        self.links: Links = {
            path: {target: [names] if isinstance(names, str) else names for target, names in targets.items()}
            for path, targets in self.appearance.pop("links", {}).items()
        }

    def parse_help(self) -> dict[str, ArgumentHelp]:
        return {path: ArgumentHelp(**fields) for path, fields in (self._arguments.parse() or {}).items()}

    def secret_arguments(self) -> list[str]:
        entries = self._arguments.entries(6)
        return [path for path, entry in entries.items() if "secret:" in entry.text and entry.parse().get("secret")]


@cache
def _parse_service(header: Unparsed) -> Service:
    fields = header.parse()["service"]
    return shared_service(fields["name"], fields["name_zh"], fields["category"])


def curated_entries() -> dict[str, tuple[Unparsed, Unparsed]]:
    """For each curated type, the header of its file and its own entry."""
    found = {}
    for path in sorted(FOLDER.glob("*.yaml")):
        header, _, types = path.read_bytes().decode().partition("\ntypes:")
        for name, entry in Unparsed(types).entries(2).items():
            found[name] = Unparsed(header), entry
    return found
