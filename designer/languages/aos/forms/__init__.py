"""The forms of a blueprint."""

from designer.languages.aos.blueprint import Blueprint


class AosForms:
    def __init__(self, blueprint: Blueprint) -> None:
        self._blueprint = blueprint
