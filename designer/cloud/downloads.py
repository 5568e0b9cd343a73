"""Reads a template that RFS has sent: HCL, JSON or a zip."""

from pathlib import Path

from designer.cloud.errors import CloudError
from designer.i18n import tr
from designer.languages.registry import TERRAFORM
from designer.model.protocols import Model, Texts
from designer.text import ReadError, files
from designer.text.limits import MAX_BYTES, too_large
from designer.text.lines import BOM

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_SUFFIXES = (".tf", ".tf.json")


def texts_in(content: bytes) -> Texts:
    """A template's files, the main one first, by names that stay inside one folder. Raises CloudError."""
    try:
        if len(content) > MAX_BYTES:
            raise files.FileError(too_large())
        if content.startswith(_ZIP_SIGNATURES):
            return _unzipped(content)
        text = files.decode(content)
    except (files.FileError, ReadError) as error:
        raise _unreadable(error) from None
    return {"main.tf.json" if text.removeprefix(BOM).lstrip().startswith(("{", "[")) else "main.tf": text}


def model_in(content: bytes) -> Model:
    """Raises CloudError."""
    try:
        return TERRAFORM.read(texts_in(content))
    except ReadError as error:
        raise _unreadable(error) from None


def _unzipped(content: bytes) -> Texts:
    contents = files.package_files(Path("template.zip"), content)
    return {name: files.decode(data) for name, data in sorted(contents.items()) if name.endswith(_SUFFIXES)}


def _unreadable(error: Exception) -> CloudError:
    return CloudError(tr("The template that RFS has sent cannot be read."), str(error))
