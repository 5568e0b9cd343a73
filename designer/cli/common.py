"""What the commands share: reading and writing files, and failing with a message."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from designer.languages.aos.blueprint import Blueprint, read_blueprint
from designer.text import ReadError, Refused, files

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Failure(Exception):
    """Ends a command. The status is 2 for a wrong call or an unusable file, and 1 for a refusal."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(readable(message))
        self.status = status


def readable(text: str) -> str:
    """An ASCII locale leaves the bytes of other scripts undecoded, in arguments and so in paths."""
    errors = "surrogateescape"
    return re.sub("[\udc80-\udcff]+", lambda raw: raw[0].encode(errors=errors).decode(errors=errors), text)


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Turns what can go wrong with a file into a Failure that names it."""
    try:
        yield
    except ReadError as error:
        raise Failure(f"{path}:{error.line}:{error.column}: {error.cause}") from None
    except files.FileError as error:
        raise Failure(f"{path}: {error}") from None
    except Refused as error:
        raise Failure(f"{path}: {error}", status=1) from None


def load(path: Path) -> Blueprint:
    with about(path):
        return read_blueprint(files.read(path))
