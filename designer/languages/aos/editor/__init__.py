"""Editor support for blueprints."""

from designer.languages.aos.blueprint import Blueprint


class AosEditor:
    def __init__(self, file: str, blueprint: Blueprint) -> None:
        self._file, self._blueprint = file, blueprint
