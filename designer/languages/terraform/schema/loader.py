"""The catalog of resource types."""

from functools import cache

from designer.languages.terraform.schema.builtin import PROVIDER_NAME, BuiltinProvider
from designer.languages.terraform.schema.curation import Curation, curated_entries
from designer.languages.terraform.schema.records import DATA_PREFIX, Provider, Schema
from designer.languages.terraform.schema.resource_type import ResourceType
from designer.model.schema import Service


class Catalog:
    """The resource types and data sources of all providers."""

    def __init__(self) -> None:
        builtin = BuiltinProvider()
        self.version = builtin.version
        self._providers: dict[str, Provider] = {PROVIDER_NAME: builtin}
        self._curated = curated_entries()
        self._types: dict[str, ResourceType] = {}

    def resource_type(self, name: str) -> ResourceType:
        """The type of any name, such as `huaweicloud_vpc` or `data.huaweicloud_vpc`."""
        if name not in self._types:
            self._types[name] = self._build(name)
        return self._types[name]

    def has_provider(self, name: str) -> bool:
        return name in self._providers

    def provider_schema(self, name: str) -> Schema | None:
        return self._providers[name].schema if name in self._providers else None

    def type_names(self) -> list[str]:
        return sorted(name for provider in self._providers.values() for name in provider.type_names)

    def _build(self, name: str) -> ResourceType:
        prefix, _, rest = name.removeprefix(DATA_PREFIX).partition("_")
        provider = self._providers.get(prefix)
        if name not in self._curated:
            return ResourceType(name, name=rest.replace("_", " ").capitalize(), provider=provider)
        curation = Curation(*self._curated[name])
        service = Service(**curation.service.parse())
        return ResourceType(
            name,
            service=service,
            is_lookup=curation.is_lookup,
            provider=provider,
            curation=curation,
            **curation.appearance,
        )


@cache
def catalog() -> Catalog:
    """The application's catalog, loaded on first use. Raises CatalogError."""
    return Catalog()
