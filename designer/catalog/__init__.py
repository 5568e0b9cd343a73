"""The model schemas: which element types exist, and what their properties take."""

from designer.catalog.loader import Catalog, CatalogError, catalog, load_catalog
from designer.catalog.model import CATEGORIES, UNSET, DataType, ElementType, Port, Property, Service

__all__ = [
    "CATEGORIES",
    "UNSET",
    "Catalog",
    "CatalogError",
    "DataType",
    "ElementType",
    "Port",
    "Property",
    "Service",
    "catalog",
    "load_catalog",
]
