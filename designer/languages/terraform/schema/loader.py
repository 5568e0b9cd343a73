"""The catalog of resource types: the built-in provider's, those of the user's schemas, and any other."""

from functools import cache
from pathlib import Path

from designer.languages.terraform.schema.builtin import PROVIDER_NAME, BuiltinProvider
from designer.languages.terraform.schema.curation import Curation, curated_entries
from designer.languages.terraform.schema.exported import read_providers
from designer.languages.terraform.schema.naming import current_name, is_lookup, provider_of, title_of, words_of
from designer.languages.terraform.schema.overlay import OverlaidProvider
from designer.languages.terraform.schema.records import Provider, Schema
from designer.languages.terraform.schema.resource_type import ResourceType
from designer.languages.terraform.schema.services import ServiceEntry, service_of, shared_service
from designer.paths import config_folder


class Catalog:
    """The resource types and data sources of all providers, with the schemas in `user_folder`. Raises CatalogError."""

    def __init__(self, user_folder: Path | None = None) -> None:
        builtin = BuiltinProvider()
        self.version = builtin.version  # of the built-in schema: an exported one does not state its own
        self._providers: dict[str, Provider] = {PROVIDER_NAME: builtin}
        for path in _json_files(user_folder):
            for name, provider in read_providers(path).items():
                self._providers[name] = OverlaidProvider(provider, builtin) if name == PROVIDER_NAME else provider
        self.is_builtin = self._providers[PROVIDER_NAME] is builtin  # false if the user's schema replaces it
        self._curated = curated_entries()
        self._types: dict[str, ResourceType] = {}

    def resource_type(self, name: str) -> ResourceType:
        """The type of any name, such as `huaweicloud_vpc` or `data.huaweicloud_vpc`."""
        if name not in self._types:
            self._types.setdefault(name, self._build(name))
        return self._types[name]

    def has_provider(self, name: str) -> bool:
        """Whether we hold the provider's schema, so that a type which it lacks is a mistake."""
        return name in self._providers

    def provider_schema(self, name: str) -> Schema | None:
        """The schema of a `provider` block."""
        return self._providers[name].schema if name in self._providers else None

    def type_names(self) -> list[str]:
        """The names of all types that have a schema, in order."""
        return sorted({name for provider in self._providers.values() for name in provider.type_names})

    def _build(self, name: str) -> ResourceType:
        provider = self._provider_of(name)
        if name in self._curated:
            return _curated_type(name, provider, Curation(*self._curated[name]))
        plain = _plain_type(name, provider)
        # The provider keeps old names, such as `huaweicloud_vpc_v1`, for some of its types.
        if (current := current_name(name)) in self._curated:
            schema = self.resource_type(current).schema
            if schema and plain.schema and schema.type == plain.schema.type:
                return _curated_type(name, provider, Curation(*self._curated[current]))
        return plain

    def _provider_of(self, name: str) -> Provider | None:
        """The provider that the name implies, or else one that has the type, as `google-beta` has `google_` types."""
        if implied := self._providers.get(provider_of(name)):
            return implied
        others = (provider for key, provider in self._providers.items() if key != PROVIDER_NAME)
        return next((provider for provider in others if name in provider.type_names), None)


@cache
def catalog() -> Catalog:
    """The application's catalog, loaded on first use. Raises CatalogError."""
    return Catalog(config_folder() / "providers")


def _json_files(folder: Path | None) -> list[Path]:
    if folder is None:
        return []
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() == ".json")


def _curated_type(name: str, provider: Provider | None, curation: Curation) -> ResourceType:
    return ResourceType(
        name,
        service=curation.service,
        is_lookup=curation.is_lookup,
        provider=provider,
        curation=curation,
        **curation.appearance,
    )


def _plain_type(name: str, provider: Provider | None) -> ResourceType:
    entry = service_of(name) if provider_of(name) == PROVIDER_NAME else None
    entry = entry or ServiceEntry(shared_service(provider_of(name)), "", ResourceType.icon)
    words = words_of(name)
    return ResourceType(
        name,
        service=entry.service,
        name=title_of(name, entry.abbreviation),
        icon=entry.icon,
        keywords=" ".join(words),
        stem=words[-1],
        is_lookup=is_lookup(name),
        provider=provider,
    )
