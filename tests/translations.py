"""Updates the Chinese translation from the source, and compiles it: `make translations`."""

import ast
import subprocess
import sysconfig
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import designer
from designer.paths import RESOURCES
from designer.ui.translator import CONTEXT

TS = RESOURCES / "translations" / "zh_CN.ts"
QM = TS.with_suffix(".qm")
_MARKERS = ("tr", "translatable")


def strings_in(code):
    """The literal first arguments of the markers, under whatever names they are imported."""
    nodes = list(ast.walk(ast.parse(code)))
    names = {node.asname or node.name for node in nodes if isinstance(node, ast.alias) and node.name in _MARKERS}
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [first, *_]) if name in (*names, *_MARKERS):
                if isinstance(first, ast.Constant):
                    yield first.value
                elif isinstance(first, ast.JoinedStr | ast.BinOp | ast.IfExp):
                    raise ValueError(f"Only a whole literal can be translated: {ast.unparse(node)}")


def source_strings():
    paths = Path(designer.__file__).parent.rglob("*.py")
    return {text for path in paths for text in strings_in(path.read_text(encoding="utf-8"))}


def read(path=TS):
    """English to Chinese, which is empty until someone writes it."""
    return {each.findtext("source"): each.findtext("translation") for each in ElementTree.parse(path).iter("message")}


def update(strings, path=TS):
    """Writes the .ts file, sorted and without line numbers, so that it changes only when the wording does."""
    known, root = read(path), Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for english in sorted(strings):
        message, chinese = SubElement(context, "message"), known.get(english)
        SubElement(message, "source").text = english
        SubElement(message, "translation", {} if chinese else {"type": "unfinished"}).text = chinese
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8", newline="\n")


def compile_to(target):
    lrelease = Path(sysconfig.get_path("scripts"), "pyside6-lrelease")
    subprocess.run([lrelease, "-silent", TS, "-qm", target], check=True)


if __name__ == "__main__":
    update(source_strings())
    compile_to(QM)
    unfinished = [english for english, chinese in read().items() if not chinese]
    print(f"{TS.name} has {len(read())} strings. Left to translate: {len(unfinished)}.", *unfinished, sep="\n  ")
