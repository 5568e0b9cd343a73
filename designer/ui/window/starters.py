"""The blueprints to start from. Each one's description is `title: one sentence`, in both languages."""

import re
from typing import NamedTuple

from designer.i18n import localized_part
from designer.paths import RESOURCES
from designer.text import files
from designer.text.yaml import Source


class Starter(NamedTuple):
    name: str
    title: str
    about: str
    text: str


def starters() -> list[Starter]:
    found = []
    for path in sorted((RESOURCES / "starters").glob("*.yaml")):
        text = files.read(path)
        title, about = re.split("[:：] ?", localized_part(Source(text).data["description"]), maxsplit=1)
        found.append(Starter(path.stem.partition("-")[2], title, about[0].upper() + about[1:], text))
    return found
