"""The providers' schemas, and what we add to them: names, icons, links and help."""

from designer.languages.terraform.schema.curation import ArgumentHelp
from designer.languages.terraform.schema.loader import Catalog, catalog
from designer.languages.terraform.schema.records import Argument, Schema
from designer.languages.terraform.schema.resource_type import ResourceType

__all__ = ["Argument", "ArgumentHelp", "Catalog", "ResourceType", "Schema", "catalog"]
