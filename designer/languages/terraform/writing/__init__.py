"""Writes blocks and arguments into a file's text, and leaves the rest of it as it is.

Values and blocks are passed as source: text in the native syntax. A JSON file converts it.
"""

from designer.languages.terraform.writing.body import Body
from designer.languages.terraform.writing.json_file import JsonFile
from designer.languages.terraform.writing.native_file import NativeFile
from designer.languages.terraform.writing.source import block_source, quoted, source_of
from designer.languages.terraform.writing.style import Style, style_of

FileEditor = NativeFile | JsonFile

__all__ = ["Body", "FileEditor", "JsonFile", "NativeFile", "Style", "block_source", "quoted", "source_of", "style_of"]
