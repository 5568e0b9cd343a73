"""Made-up values for the variables of a root module, so that it can be planned."""

import json
import re

from tests.terraform.compare.outline import arguments_in, entries, names_set_in
from tests.terraform.compare.roots import blocks_of

_TEXTS_BY_NAME = {
    "password|passwd|pwd|_pass$": "Made-up@Pass123",
    "subnet.*cidr": "192.168.1.0/24",
    "cidr": "192.168.0.0/16",
    "(^|_)ips?($|_address)": "192.168.1.1",
    "region(_name|_id)?$": "cn-north-4",
    "availability_zone|(^|_)azs?$": "cn-north-4a",
    "email": "someone@example.com",
    "domain": "www.example.com",
    "access_key_id": "A" * 20,
    "secret_access_key": "a" * 40,
    "(port|size|count|num|number|ttl|asn|type)$": "1",
}


def variable_files(root):
    """The files of values that OpenTofu loads unasked."""
    patterns = ["terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars", "*.auto.tfvars.json"]
    return [path for pattern in patterns for path in sorted(root.glob(pattern))]


def made_up_inputs(root, rejected=()):
    """Texts as `-var` takes them: for each variable that has no value, and for those whose value was `rejected`."""
    given = {name for path in variable_files(root) for name in names_set_in(path)}
    inputs = {}
    for block in blocks_of(root, "variable"):
        if block.name in rejected or (block.name not in given and "default" not in block.arguments):
            value = _value_of(block.name, block.arguments.get("type", "string"), _allowed_value(block))
            inputs[block.name] = value if isinstance(value, str) else json.dumps(value)
    return inputs


def _allowed_value(block):
    """The first value of a validation's `contains([...], value)`."""
    match = re.search(r"contains\(\s*\[([^\],]+)[^\]]*\],\s*[\w.]+\s*\)", block.text)
    return match[1].strip().strip('\\"') if match else None


def _value_of(name, type_text, allowed=None):
    kind, _, inner = type_text.removesuffix(")").partition("(")
    inner = inner.strip()
    if allowed and kind in ("string", "number"):
        return allowed
    if kind == "number":
        return 2
    if kind == "bool":
        return True
    if kind in ("list", "set"):
        return [_value_of(name, inner, allowed)]
    if kind == "map":
        return {"one": _value_of(name, inner)}
    if kind == "tuple":
        return [_value_of(name, "".join(item)) for item in entries(inner[1:-1])]
    if kind == "object":
        types = arguments_in(inner[1:-1])
        return {key: _value_of(key, text) for key, text in types.items() if not text.startswith("optional")}
    texts = (text for pattern, text in _TEXTS_BY_NAME.items() if re.search(pattern, name.lower()))
    return next(texts, name.lower().replace("_", "-"))
