"""Functions for hashes, identifiers and ciphers."""

import hashlib
import re
from functools import partial

from designer.i18n import tr
from designer.languages.terraform.functions.context import CallContext
from designer.languages.terraform.functions.encoding import to_base64
from designer.languages.terraform.functions.files import read
from designer.languages.terraform.functions.signatures import WHOLE, ArgumentError, Family, Variadic
from designer.languages.terraform.values import STRING, Sensitive, Unknown

FAMILY = Family()
_RANDOM = Unknown(STRING, is_not_null=True)
_UUID = re.compile(r"(?:urn:uuid:|\{(?=.*\}))?([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\}?|([0-9a-f]{32})")


def _digest(name: str, content: bytes) -> str:
    digest = hashlib.new(name.removeprefix("base64"), content, usedforsecurity=False)
    return to_base64(digest.digest()) if name.startswith("base64") else digest.hexdigest()


def _of_text(name: str, text: str) -> str:
    return _digest(name, text.encode())


def _of_file(name: str, context: CallContext, path: str) -> str:
    return _digest(name, read(context, path))


for _name in ("md5", "sha1", "sha256", "sha512", "base64sha256", "base64sha512"):
    FAMILY.define(_name, STRING, str=STRING)(partial(_of_text, _name))
    FAMILY.define(f"file{_name}", STRING, takes_context=True, path=STRING)(partial(_of_file, _name))

FAMILY.define("uuid", STRING)(lambda: _RANDOM)
FAMILY.define("bcrypt", STRING, str=STRING, cost=Variadic(WHOLE, at_most=1))(lambda *_: _RANDOM)


@FAMILY.define("rsadecrypt", STRING, ciphertext=STRING, privatekey=STRING)
def _rsadecrypt(*_: str) -> Sensitive:
    """An unknown text, because what it decrypts is a secret that is never shown."""
    return Sensitive(Unknown(STRING, is_not_null=True), is_declared=False)


@FAMILY.define("uuidv5", STRING, namespace=STRING, name=STRING)
def _uuidv5(namespace: str, name: str) -> str:
    import uuid

    known = {
        "dns": uuid.NAMESPACE_DNS,
        "url": uuid.NAMESPACE_URL,
        "oid": uuid.NAMESPACE_OID,
        "x500": uuid.NAMESPACE_X500,
    }
    if namespace in known:
        return str(uuid.uuid5(known[namespace], name))
    match = _UUID.fullmatch(namespace.lower())
    if match is None:
        raise ArgumentError("namespace", tr("It must be dns, url, oid, x500 or a UUID."))
    return str(uuid.uuid5(uuid.UUID(match[1] or match[2]), name))
