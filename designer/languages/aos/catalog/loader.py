"""Reads the built-in catalog, and the user's files over it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from designer.i18n import tr
from designer.languages.aos.catalog.validation import RENAMED_KEYS, Mistakes, name_mistakes, shape_mistakes
from designer.model.schema import DataType, ElementType, Property, Service
from designer.paths import RESOURCES, user_types_folder
from designer.text import ReadError, files
from designer.text.yaml import Source


class CatalogError(Exception):
    """A mistake in one of the user's files, as `file:line:column: cause`."""


@dataclass(eq=False)
class Catalog:
    elements: dict[str, ElementType]  # by name without the dialect's prefix
    datatypes: dict[str, DataType]

    def __post_init__(self) -> None:
        self._spellings = {
            f"{prefix}.{name}": element
            for element in self.elements.values()
            for name in (element.key, *element.aliases)
            for prefix in ("HuaweiCloud", "Cloud")
        }

    def find(self, written: str) -> ElementType | None:
        """The type that a blueprint's `type` names, in either dialect."""
        return self._spellings.get(written)

    def palette(self) -> list[ElementType]:
        return [element for element in self.elements.values() if not element.retiring]


@cache
def catalog() -> Catalog:
    """Raises CatalogError."""
    return load_catalog(user_types_folder())


def load_catalog(user_folder: Path | None = None) -> Catalog:
    own = [Source(files.read(path)).data for path in _files_in(RESOURCES / "catalog")]
    users = {path: _read_users(path) for path in _files_in(user_folder)} if user_folder else {}
    merged: dict[str, Any] = {"elements": {}, "datatypes": {}}
    services: dict[str, Service] = {}
    for data in (*own, *(_migrated(source.data or {}) for source in users.values())):
        service = Service(**data.get("service", {"name": "Your own types", "name_zh": "自定义类型"}))
        services = dict.fromkeys(data.get("elements", ()), service) | services
        merged = _merge(merged, data)
    datatypes = {key: DataType(key, spec.get("partial", ())) for key, spec in merged["datatypes"].items()}
    elements = {key: ElementType(key, service=services[key], **spec) for key, spec in merged["elements"].items()}
    for section, records in ("datatypes", datatypes.values()), ("elements", elements.values()):
        for record in records:
            record.properties = {
                key: Property(key, **spec, datatype=datatypes.get(spec.get("type")))
                for key, spec in merged[section][record.key].get("properties", {}).items()
            }
    for path, source in users.items():
        _refuse_first(path, source, name_mistakes(source.data or {}, elements, datatypes))
        _refuse_first(path, source, _containment_mistakes(source.data or {}, elements))
        _refuse_first(path, source, _endless_properties(source.data or {}, datatypes))
    return Catalog(elements, datatypes)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))


def _read_users(path: Path) -> Source:
    try:
        source = Source(files.read(path))
    except ReadError as error:
        raise CatalogError(f"{path}:{error.line}:{error.column}: {error.cause}") from None
    except files.FileError as error:
        raise CatalogError(f"{path}: {error}") from None
    _refuse_first(path, source, shape_mistakes(source.data or {}))
    return source


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    """A file's data with the current names for its keys. If it has both names, the current one wins."""
    elements = {}
    for name, spec in data.get("elements", {}).items():
        renamed = {new: spec[old] for old, new in RENAMED_KEYS.items() if old in spec}
        elements[name] = renamed | {key: value for key, value in spec.items() if key not in RENAMED_KEYS}
    return data | {"elements": elements}


def _containment_mistakes(data: dict[str, Any], elements: dict[str, ElementType]) -> Mistakes:
    for key in data.get("elements", ()):
        for container, name in elements[key].inside.items():
            port = elements[key].ports.get(name or "")
            if name and not (port and container in port.leaf.link):
                cause = tr("{name} must be a property that links to {type}.", name=name, type=container)
                yield ("elements", key, "inside", container), cause


def _endless_properties(data: dict[str, Any], datatypes: dict[str, DataType]) -> Mistakes:
    """A new element gets every required property, which has to end somewhere."""
    for key in data.get("datatypes", ()):
        for chain in datatypes[key].chains():
            if chain[-1].datatype is datatypes[key] and all(step.expected for step in chain):
                cause = tr("{name} is required, and holds itself.", name=chain[0].key)
                yield ("datatypes", key, "properties", chain[0].key), cause


def _refuse_first(path: Path, source: Source, mistakes: Iterator[tuple[Any, str]]) -> None:
    if mistake := next(mistakes, None):
        line, column = source.place_of(mistake[0])
        raise CatalogError(f"{path}:{line}:{column}: {mistake[1]}")


def _merge(base: Any, over: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    return base | {key: _merge(base.get(key), value) for key, value in over.items()}
