"""Type-checked access to the YAML maps in a mapping file."""

from typing import Any, TypeVar

from designer.languages.aos.to_terraform.mappings.records import Scalar

T = TypeVar("T")


class MappingError(ValueError):
    """A mistake in a mapping file. It is for developers, so it is not translated."""

    def __init__(self, location: str, problem: str) -> None:
        super().__init__(f"{location}: {problem}")


def expect(value: object, expected: type[T], location: str) -> T:
    if not isinstance(value, expected):
        raise MappingError(location, f"expected {expected.__name__}, found {value!r}")
    return value


def expect_scalar(value: object, location: str) -> Scalar:
    if not isinstance(value, str | int | float):
        raise MappingError(location, f"expected a scalar, found {value!r}")
    return value


class Fields:
    """A YAML map whose keys are consumed as they are read, so that any left over can be rejected."""

    def __init__(self, data: object, location: str) -> None:
        self._unread: dict[str, Any] = dict(expect(data, dict, location))
        self.location = location

    def __contains__(self, key: str) -> bool:
        return key in self._unread

    def at(self, key: str) -> str:
        """The location of `key`, for error messages."""
        return f"{self.location}.{key}"

    def raw(self, key: str) -> object:
        """The unchecked value of `key`, or None if it is missing."""
        return self._unread.pop(key, None)

    def string(self, key: str) -> str:
        return expect(self._unread.pop(key, ""), str, self.at(key))

    def flag(self, key: str) -> bool:
        return expect(self._unread.pop(key, False), bool, self.at(key))

    def sequence(self, key: str) -> list[object]:
        return expect(self._unread.pop(key, []), list, self.at(key))

    def map(self, key: str) -> dict[str, object]:
        return expect(self._unread.pop(key, {}), dict, self.at(key))

    def strings(self, key: str) -> tuple[str, ...]:
        """A list of strings. A single string needs no brackets."""
        if isinstance(self._unread.get(key), str):
            return (self.string(key),)
        return tuple(expect(item, str, self.at(key)) for item in self.sequence(key))

    def string_map(self, key: str) -> dict[str, str]:
        return {name: expect(item, str, self.at(key)) for name, item in self.map(key).items()}

    def reject_unread(self) -> None:
        if self._unread:
            raise MappingError(self.location, f"unexpected key {next(iter(self._unread))!r}")
