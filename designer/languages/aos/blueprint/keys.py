"""The keys and the input types that the AOS language defines."""

from designer.languages.aos.blueprint.references import SECTION_OF

VERSION_KEY = "tosca_definitions_version"
TOP_LEVEL_KEYS = (VERSION_KEY, "description", *SECTION_OF.values(), "metadata")
ELEMENT_KEYS = ("type", "properties", "requirements", "condition", "metadata", "description")
INPUT_TYPES = ("string", "integer", "float", "boolean", "password", "secret", "enum", "ip")
