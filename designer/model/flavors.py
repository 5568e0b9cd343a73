"""What the name of a flavor tells."""

import re
from functools import lru_cache

_SPELLED_SIZE = re.compile(r"\b([0-9]{1,4})u\.?([0-9]{1,5})g\b")  # x1.4u.8g
_NAMED_SIZE = re.compile(r"\.(?:(small|medium|large)|([0-9]{0,3})xlarge)\.(?:arm)?([0-9]{1,2})\b")  # s6.large.2
_CPUS = {"small": 1, "medium": 1, "large": 2}
_CODE = re.compile(r"[A-Za-z0-9_.:-]+")


@lru_cache(maxsize=256)
def flavor_size(flavor: str) -> tuple[int, int]:
    """The vCPUs and the GB of memory that a flavor's name tells, or zeros."""
    if match := _SPELLED_SIZE.search(flavor):
        return int(match[1]), int(match[2])
    if match := _NAMED_SIZE.search(flavor):
        cpus = _CPUS[match[1]] if match[1] else 4 * int(match[2] or 1)
        return cpus, cpus * int(match[3])
    return 0, 0


def may_be_flavors(text: str) -> bool:
    """Whether a text may be a machine's flavor, or several with commas. A code or an id has a digit or three parts."""
    codes = [part.strip() for part in text.split(",")]
    return all(_CODE.fullmatch(code) and (re.search("[0-9]", code) or code.count(".") > 1) for code in codes)
