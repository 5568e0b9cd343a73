"""A folder that can tell whether what was read from it has changed."""

from collections.abc import Callable
from pathlib import PurePath
from typing import TypeVar

from designer.text.files import FileError, Folder

Answer = TypeVar("Answer")


class WatchedFolder:
    """A `Folder` that remembers each answer of another one."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._answers: dict[tuple[Callable[[str], object], str], object] = {}

    def files_in(self, directory: str) -> list[str]:
        return self._ask(self._folder.files_in, directory)

    def folders_in(self, directory: str) -> list[str]:
        return self._ask(self._folder.folders_in, directory)

    def read_bytes(self, name: str) -> bytes:
        return self._ask(self._folder.read_bytes, name)

    def real_path(self, name: str) -> PurePath:
        return self._ask(self._folder.real_path, name)

    def has_changed(self) -> bool:
        """Whether any answer would be different now."""
        return any(_answer(method, name) != answer for (method, name), answer in self._answers.copy().items())

    def _ask(self, method: Callable[[str], Answer], name: str) -> Answer:
        try:
            answer = method(name)
        except FileError as error:
            self._answers.setdefault((method, name), str(error))
            raise
        self._answers.setdefault((method, name), answer)
        return answer


def _answer(method: Callable[[str], object], name: str) -> object:
    try:
        return method(name)
    except FileError as error:
        return str(error)
