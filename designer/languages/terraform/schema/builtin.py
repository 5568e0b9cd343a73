"""The bundled schema of the Huawei Cloud provider, read one type at a time. See resources/provider/README.md."""

from bisect import bisect_right
from functools import cached_property
from zipfile import ZipFile

from designer.languages.terraform.schema.compact import parse_definition
from designer.languages.terraform.schema.records import Definition, Schema
from designer.paths import RESOURCES

PROVIDER_NAME = "huaweicloud"
ARCHIVE = RESOURCES / "provider" / "schema.zip"
GROUPS_FOLDER = "types/"


class BuiltinProvider:
    """The provider whose schema comes with the application."""

    @cached_property
    def version(self) -> str:
        return self._archive.read("version").decode()

    @cached_property
    def type_names(self) -> frozenset[str]:
        return frozenset(self._archive.read("names").decode().split())

    @cached_property
    def schema(self) -> Schema:
        return parse_definition(self._archive.read("provider").decode()).schema

    def definition(self, name: str) -> Definition | None:
        group = self._groups[bisect_right(self._groups, GROUPS_FOLDER + name) - 1]
        for line in self._archive.read(group).decode().split("\n"):
            key, _, text = line.partition("\t")
            if key == name:
                return parse_definition(text)
        return None

    @cached_property
    def _archive(self) -> ZipFile:
        return ZipFile(ARCHIVE)

    @cached_property
    def _groups(self) -> list[str]:
        """The members that hold types, in order. Each is named after its first type."""
        return [member for member in self._archive.namelist() if member.startswith(GROUPS_FOLDER)]
