"""The catalog of AOS element types: the built-in schemas, and the user's own."""

from designer.languages.aos.catalog.loader import Catalog, catalog, load_catalog
from designer.model.errors import CatalogError

__all__ = ["Catalog", "CatalogError", "catalog", "load_catalog"]
