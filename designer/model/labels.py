"""The readable labels of properties and arguments, from the glossary that both languages share."""

import csv
import re
from functools import cache, lru_cache

from designer.i18n import localized
from designer.paths import RESOURCES

GLOSSARY = RESOURCES / "labels.csv"

_WORD = re.compile(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])[0-9]*|[^\W_]+")
_PUNCTUATION = str.maketrans("", "", "_-")
_ABBREVIATIONS = "acl api ca cidr cpu dns eip ha http https id iops ip kms obs os sql ssh ssl tcp tls ttl url vpc vpn"
_SPELLINGS = {word.lower(): word for word in [*_ABBREVIATIONS.upper().split(), "IDs", "IPs", "IPv4", "IPv6"]}


def label_of(type_name: str, path: str) -> str:
    """The label of the property at a dotted path of a type, in the user's language."""
    entry = glossary_entry(type_name, path)
    return localized(*entry) if entry else _spelled_out(path.rpartition(".")[2])


@lru_cache(maxsize=4096)
def glossary_entry(type_name: str, path: str) -> tuple[str, str] | None:
    """The English and the Chinese label: the type's own, or else that of the path's last two names, or of its last."""
    names = path.replace(":", "").split(".")
    keys = map(normalised, (f"{type_name}:{path}", ".".join(names[-2:]), names[-1]))
    return next(filter(None, map(_glossary().get, keys)), None)


def normalised(name: str) -> str:
    """A name in the form that `availabilityZone` and `availability_zone` share."""
    return name.translate(_PUNCTUATION).lower()


@cache
def _glossary() -> dict[str, tuple[str, str]]:
    _, *rows = csv.reader(GLOSSARY.read_text("utf-8").splitlines())
    return {normalised(name): (english, chinese) for names, english, chinese in rows for name in names.split()}


def _spelled_out(name: str) -> str:
    """A name's own words, such as `Data image ID` for `data_image_id`."""
    text = " ".join(_SPELLINGS.get(word.lower(), word.lower()) for word in _WORD.findall(name))
    return text[:1].upper() + text[1:] or name
