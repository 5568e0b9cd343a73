"""The user's provider schemas: files with the output of `tofu providers schema -json`."""

import json
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any

from designer.gc_pause import gc_paused
from designer.i18n import tr
from designer.languages.terraform.schema.compact import MAX_DEPTH, parse_definition, parse_type
from designer.languages.terraform.schema.records import DATA_PREFIX, Definition, Schema
from designer.model.errors import CatalogError
from designer.text.files.errors import read_error

MAX_MEGABYTES = 200
_SECTIONS = {"resource_schemas": "", "data_source_schemas": DATA_PREFIX}
_FLAGS = {flag: f"is_{flag}" for flag in ("required", "optional", "computed", "sensitive", "deprecated")}
_NESTINGS = {"single": "single", "group": "single", "list": "list", "set": "set", "map": "map"}

Fields = dict[str, Any]


class ExportedProvider:
    """One provider of a file. Its types are checked at once, and kept in the compact form until they are needed."""

    def __init__(self, address: str, entry: Any) -> None:
        entry = _object(entry, address)
        self._provider = _compact(entry.get("provider", {}), address)
        self._types = {
            prefix + name: _compact(schema, prefix + name)
            for section, prefix in _SECTIONS.items()
            for name, schema in _object(entry.get(section, {}), section).items()
        }

    @property
    def type_names(self) -> Collection[str]:
        return self._types.keys()

    @cached_property
    def schema(self) -> Schema:
        return parse_definition(self._provider).schema

    def definition(self, name: str) -> Definition | None:
        return parse_definition(self._types[name]) if name in self._types else None


class _Malformed(Exception):
    """An entry that is not as the format says, by its dotted path."""


def read_providers(path: Path) -> dict[str, ExportedProvider]:
    """The providers of a file, by type name. Raises CatalogError."""
    with gc_paused():
        data = _read_json(path)
        try:
            entries = _object(_object(data, "provider_schemas").get("provider_schemas"), "provider_schemas")
            return {address.rpartition("/")[2]: ExportedProvider(address, entry) for address, entry in entries.items()}
        except _Malformed as error:
            cause = tr("The entry {name} is missing, malformed or nested too deeply.", name=error)
            raise _damaged(str(path), cause) from None


def _read_json(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            cause = tr("The file is larger than {limit} MB. Export fewer providers at a time.", limit=MAX_MEGABYTES)
            raise CatalogError(f"{path}: {cause}")
        return json.loads(path.read_bytes())  # as bytes, since Windows PowerShell's `>` writes UTF-16
    except OSError as error:
        raise CatalogError(f"{path}: {read_error(path, error)}") from None
    except json.JSONDecodeError as error:
        cause = tr("The text is not valid JSON: {reason}.", reason=error.msg.removesuffix(" at"))
        raise _damaged(f"{path}:{error.lineno}:{error.colno}", cause) from None
    except (ValueError, RecursionError) as error:
        raise _damaged(str(path), tr("The text is not valid JSON: {reason}.", reason=error)) from None


def _damaged(place: str, cause: str) -> CatalogError:
    advice = tr("Replace the file with the output of `tofu providers schema -json`, or remove it.")
    return CatalogError(f"{place}: {cause} {advice}")


def _object(value: Any, path: str) -> Fields:
    if not isinstance(value, dict) or path.count(".") > MAX_DEPTH:
        raise _Malformed(path)
    return value


def _compact(schema: Any, path: str) -> str:
    block = _object(_object(schema, path).get("block", {}), path)
    return json.dumps({"arguments": _arguments(block, path), "is_deprecated": block.get("deprecated") is True})


def _arguments(block: Fields, path: str) -> Fields:
    arguments = {}
    for section, convert in (("attributes", _attribute), ("block_types", _block)):
        for name, entry in _object(block.get(section, {}), path).items():
            arguments[name] = convert(_object(entry, f"{path}.{name}"), f"{path}.{name}")
    return arguments


def _attribute(entry: Fields, path: str) -> Fields:
    fields: Fields = {field: True for flag, field in _FLAGS.items() if entry.get(flag) is True}
    if "nested_type" in entry:
        nested = _object(entry["nested_type"], path)
        return fields | _nesting(nested, path) | {"attributes": _arguments(nested, path)}
    try:
        parse_type(entry.get("type"))
    except ValueError:
        raise _Malformed(path) from None
    return fields | {"type": entry["type"]}


def _block(entry: Fields, path: str) -> Fields:
    block = _object(entry.get("block", {}), path)
    fields = _nesting(entry, path)
    fields["is_required" if fields["min_items"] else "is_optional"] = True
    return fields | {"is_deprecated": block.get("deprecated") is True, "block": _arguments(block, path)}


def _nesting(entry: Fields, path: str) -> Fields:
    match entry.get("nesting_mode"), entry.get("min_items", 0), entry.get("max_items", 0):
        case str(mode), int(least), int(most) if mode in _NESTINGS and least >= 0 and most >= 0:
            return {"nesting": _NESTINGS[mode], "min_items": least, "max_items": most or None}
    raise _Malformed(path)
