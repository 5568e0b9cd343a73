"""The blueprints to start from. Each one's description is `title: one sentence`, in both languages."""

import re
from typing import NamedTuple

from designer import files
from designer.paths import RESOURCES
from designer.syntax import Source
from designer.wording import readers_half


class Starter(NamedTuple):
    name: str
    title: str
    about: str
    text: str


def starters() -> list[Starter]:
    found = []
    for path in sorted((RESOURCES / "starters").glob("*.yaml")):
        text = files.read(path)
        title, about = re.split("[:：] ?", readers_half(Source(text).data["description"]), maxsplit=1)
        found.append(Starter(path.stem.partition("-")[2], title, about[0].upper() + about[1:], text))
    return found
