"""The catalog of AOS element types: the built-in schemas, and the user's own."""

from designer.languages.aos.catalog.loader import Catalog, CatalogError, catalog, load_catalog

__all__ = ["Catalog", "CatalogError", "catalog", "load_catalog"]
