"""A second language, of several files, which shows that the document and the canvas need nothing of AOS.

All `.toy` files of a folder form one template. Each line is `name`, or `name needs other`.
"""

import re
from functools import cached_property

from designer.model.graph import Element, ElementGraph, Link
from designer.model.protocols import Commit, PortInfo, Position, Span
from designer.text import ReadError, Refused, Splice, files, spliced
from designer.text.lines import Lines

LINE = re.compile(r"(\w+)(?: needs (\w+))?")


class ToyElement(Element):
    type, type_name, condition = None, "toy", ""

    def __init__(self, name, needs, span):
        self.key = self.name = name
        self.path, self.needs, self.span = (name,), needs, span

    @property
    def outgoing_links(self):
        return [Link(self.key, self.needs, "dependency", "needs")] if self.needs else []


class ToyGraph(ElementGraph):
    def __init__(self, texts):
        self.elements = {}
        for file, text in texts.items():
            for line in re.finditer(r".+", text):
                match = LINE.fullmatch(line[0])
                if match is None:
                    error = ReadError("This is not a toy.", text, line.start())
                    error.file = file
                    raise error
                self.elements[match[1]] = ToyElement(match[1], match[2], Span(file, *line.span()))

    @cached_property
    def links(self):
        return [link for each in self.elements.values() for link in each.outgoing_links if link.target in self.elements]

    @cached_property
    def containment(self):
        return {}


class ToyEditor:
    indent_step, comment_prefix = "  ", "#"

    def highlight(self, file, text, start, end):
        return []

    def nested_lines(self, header, following):
        return iter(())

    def initial_fold(self, file):
        return None


class ToyModel:
    suffix, has_layout, editor = ".toy", False, ToyEditor()

    def __init__(self, texts):
        self.texts, self.graph = dict(texts), ToyGraph(texts)

    def begin(self, saved=None, answers=None):
        return ToyTransaction(self)

    def span_of(self, path):
        element = self.element_at(path)
        return element.span if element else Span(next(iter(self.texts)), 0, 0)

    def position_of(self, path):
        file, start, _ = self.span_of(path)
        return Position(file, *Lines(self.texts[file]).position(start))

    def path_at(self, file, offset):
        spans = {each.path: each.span for each in self.graph.elements.values()}
        return next(
            (path for path, span in spans.items() if span.file == file and span.start <= offset <= span.end), ()
        )

    def declaration_of(self, path):
        return path

    def element_at(self, path):
        return self.graph.elements.get(path[0]) if path else None

    def ports(self, key):
        return [PortInfo("needs", "dependency", "")]

    def subtitle(self, key):
        return ""

    def dangling(self, key):
        return ()

    def changed_since(self, previous):
        return self.graph.elements.keys()

    def stored_boxes(self, previous=None):
        return {}


class ToyTransaction:
    def __init__(self, model):
        self.model, self._splices, self._renamed = model, {}, {}

    def rename(self, declaration, name):
        if name in self.model.graph.elements:
            raise Refused("That name is taken.")
        self._renamed[declaration[0]] = name
        for file, text in self.model.texts.items():
            if splices := [Splice(*match.span(), name) for match in re.finditer(rf"\b{declaration[0]}\b", text)]:
                self._splices[file] = splices

    def commit(self):
        texts = {file: spliced(text, self._splices.get(file, ())) for file, text in self.model.texts.items()}
        return Commit(ToyModel(texts) if self._splices else self.model, self._splices, renamed=self._renamed)


class ToyProject:
    notice = ""
    package_root = "."

    def __init__(self, folder):
        self.path = self.directory = folder

    def texts(self, edited=None):
        return {path.name: files.read(path) for path in sorted(self.path.glob("*.toy"))} | dict(edited or {})

    def read(self, texts, previous=None):
        return ToyModel(texts)


class ToyLanguage:
    name, title, suffixes, export_suffixes, rules = "toy", "Toy", (".toy",), (), {}
    is_tree, can_store_layout = True, False
    has_regions, is_editable = False, True

    def open(self, path):
        return ToyProject(path if path.is_dir() else path.parent)

    def palette_types(self):
        return []

    def new_texts(self):
        return {"main.toy": ""}

    def read(self, texts, previous=None):
        return ToyModel(texts)

    def checker(self, target=None):
        return self

    def check(self, model):
        return []
