"""Helpers for the commands: loading a template, and failing with a message."""

import argparse
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from designer.languages.registry import language_for
from designer.model.protocols import Language, Model
from designer.text import KeyPath, ReadError, Refused, files

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Failure(Exception):
    """Ends a command. The status is 2 for a wrong call or an unusable file, and 1 for a refusal."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(decoded_argument(message))
        self.status = status


class Template(NamedTuple):
    """A template that was read from disk."""

    language: Language
    paths: dict[str, Path]  # by file name
    model: Model

    @property
    def main_path(self) -> Path:
        return next(iter(self.paths.values()))

    def locate(self, path: KeyPath) -> tuple[str, int, int]:
        """The file, the line and the column of a key path."""
        file, line, column = self.model.position_of(path)
        return str(self.paths[file]), line, column


def read_template(path: Path) -> Template:
    """Reads the template that `path` belongs to. Raises FileError or ReadError."""
    language = language_for(path)
    paths = {each.name: each for each in language.files_of(path)}
    texts = {}
    for name, each in paths.items():
        try:
            texts[name] = files.read(each)
        except ReadError as error:
            error.file = name
            raise
    return Template(language, paths, language.read(texts))


def load(path: Path) -> Template:
    with reporting_errors(path):
        return read_template(path)


def file_of(error: ReadError, path: Path) -> Path:
    """The file that an error is in, for the template at `path`."""
    return path.with_name(error.file) if error.file else path


@contextmanager
def reporting_errors(path: Path) -> Iterator[None]:
    """Turns an error in reading, editing or writing a file into a Failure that names the file."""
    try:
        yield
    except ReadError as error:
        raise Failure(f"{file_of(error, path)}:{error.line}:{error.column}: {error.cause}") from None
    except files.FileError as error:
        message = f"{error.path or path}: {error}"
        if error.written:
            message += f" Already written: {', '.join(map(str, error.written))}."
        raise Failure(message) from None
    except Refused as error:
        raise Failure(f"{path}: {error}", status=1) from None


def decoded_argument(text: str) -> str:
    """An argument as text. An ASCII locale leaves the bytes of other scripts undecoded, in paths too."""
    errors = "surrogateescape"
    return re.sub("[\udc80-\udcff]+", lambda raw: raw[0].encode(errors=errors).decode(errors=errors), text)


def one_line(text: str) -> str:
    """The text with its line breaks and terminal codes escaped, because a name in a template may hold them."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def warn(message: str) -> None:
    print(one_line(decoded_argument(message)), file=sys.stderr)
