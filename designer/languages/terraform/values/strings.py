"""Strings, which Terraform holds in Unicode's composed form."""

import re
import unicodedata

# Unicode's white space. Python's also has four control characters.
WHITE_SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_RUN_OF_MARKS = re.compile(r"([^\w\x00-\xff]{64})")


def normalized(string: str) -> str:
    """A string in NFC, as all of Terraform's are."""
    if string.isascii():
        return string
    # Sorting a run of combining marks takes quadratic time, so a long run goes in parts. Terraform splits it too.
    return "".join(unicodedata.normalize("NFC", part) for part in _RUN_OF_MARKS.split(string))
