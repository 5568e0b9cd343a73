"""Loads the catalog: the built-in types, with the user's type files merged over them."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from designer.languages.aos.catalog.builtin import SECTIONS, read_builtin
from designer.languages.aos.catalog.validation import RENAMED_KEYS, Errors, consistency_errors, format_errors
from designer.model.errors import CatalogError
from designer.model.schema import DataType, ElementType, Property, Service
from designer.paths import RESOURCES, user_types_folder
from designer.text import ReadError, files
from designer.text.yaml import Source
from designer.text.yaml.lazy import Unparsed

_USER_SERVICE = {"name": "Your own types", "name_zh": "自定义类型"}


@dataclass(eq=False)
class Catalog:
    """All element types and data types, by name without the dialect's prefix."""

    elements: dict[str, ElementType]
    datatypes: dict[str, DataType]

    def __post_init__(self) -> None:
        self._by_full_name = {
            f"{prefix}.{name}": element
            for element in self.elements.values()
            for name in (element.key, *element.aliases)
            for prefix in ("HuaweiCloud", "Cloud")
        }

    def find(self, written: str) -> ElementType | None:
        """The type that a blueprint's `type` names, in either dialect."""
        return self._by_full_name.get(written)

    def palette(self) -> list[ElementType]:
        """The types to offer for a new element."""
        return [element for element in self.elements.values() if not element.retiring]


@cache
def catalog() -> Catalog:
    """The application's catalog, loaded on first use. Raises CatalogError."""
    return load_catalog(user_types_folder())


def load_catalog(user_folder: Path | None = None) -> Catalog:
    """The built-in types, with those in `user_folder` merged over them. Raises CatalogError."""
    contents = [read_builtin(path) for path in _yaml_files(RESOURCES / "catalog")]
    user_files = {path: _read_user_file(path) for path in _yaml_files(user_folder)} if user_folder else {}
    contents += [_migrate(source.data or {}) for source in user_files.values()]
    loaded = _build(contents)
    for path, source in user_files.items():
        _raise_first(path, source, consistency_errors(source.data or {}, loaded.elements, loaded.datatypes))
    return loaded


def _build(contents: list[dict[str, Any]]) -> Catalog:
    """Merges the files in order. An element type belongs to the service of the first file that has it."""
    specs: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    services: dict[str, Service] = {}
    for data in contents:
        service = Service(**data.get("service", _USER_SERVICE))
        for key in data.get("elements", ()):
            services.setdefault(key, service)
        for section in SECTIONS:
            specs[section] = _merge(specs[section], data.get(section, {}))

    datatypes: dict[str, DataType] = {}
    for key, spec in specs["datatypes"].items():
        datatypes[key] = DataType(key, spec.get("partial", ()))
        datatypes[key].load_properties = partial(_build_properties, spec.get("properties", {}), datatypes)
    elements: dict[str, ElementType] = {}
    for key, spec in specs["elements"].items():
        fields = {name: value for name, value in spec.items() if name != "properties"}
        elements[key] = ElementType(key, service=services[key], **fields)
        elements[key].load_properties = partial(_build_properties, spec.get("properties", {}), datatypes)
    return Catalog(elements, datatypes)


def _build_properties(specs: Any, datatypes: dict[str, DataType]) -> dict[str, Property]:
    if isinstance(specs, Unparsed):
        specs = specs.parse()
    return {key: Property(key, **spec, datatype=datatypes.get(spec.get("type"))) for key, spec in specs.items()}


def _merge(base: Any, override: Any) -> Any:
    """`override` merged into `base`: maps key by key, and anything else as a whole."""
    if isinstance(base, Unparsed):
        base = base.parse()
    if not (isinstance(base, dict) and isinstance(override, dict)):
        return override
    return base | {key: _merge(base.get(key), value) for key, value in override.items()}


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))


def _read_user_file(path: Path) -> Source:
    try:
        source = Source(files.read(path))
    except ReadError as error:
        raise CatalogError(f"{path}:{error.line}:{error.column}: {error.cause}") from None
    except files.FileError as error:
        raise CatalogError(f"{path}: {error}") from None
    _raise_first(path, source, format_errors(source.data or {}))
    return source


def _migrate(data: dict[str, Any]) -> dict[str, Any]:
    """A file's data with the current names for its keys. If it has both names, the current one wins."""
    elements = {}
    for name, spec in data.get("elements", {}).items():
        renamed = {new: spec[old] for old, new in RENAMED_KEYS.items() if old in spec}
        elements[name] = renamed | {key: value for key, value in spec.items() if key not in RENAMED_KEYS}
    return data | {"elements": elements}


def _raise_first(path: Path, source: Source, errors: Errors) -> None:
    if error := next(errors, None):
        key_path, message = error
        line, column = source.position_of(key_path)
        raise CatalogError(f"{path}:{line}:{column}: {message}")
