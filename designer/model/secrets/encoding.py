"""Decodes Base64, in which start-up scripts and Kubernetes secrets are written."""

import re
from base64 import b64decode

_ALPHABET = re.compile(r"[A-Za-z0-9+/=\s]+")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1a\x1c-\x1f\x7f]")


def decode_base64(encoded: str) -> str | None:
    """The decoded text, or None if `encoded` is not Base64 of UTF-8 text. Line breaks in it are ignored."""
    if not _ALPHABET.fullmatch(encoded):
        return None
    packed = "".join(encoded.split()).rstrip("=")
    try:
        text = b64decode(packed + "=" * (-len(packed) % 4), validate=True).decode()
    except ValueError:
        return None
    return None if not text or _CONTROL.search(text) else text
