"""A second language, of several files, which shows that the document and the canvas need nothing of AOS.

All `.toy` files under a folder form one template. Each line is `name`, or `name needs other`. A `.vars` file is not
part of it until an edit changes it.
"""

import re
from functools import cached_property

from designer.model.changes import Comparison
from designer.model.deployment import Deployment, Resource
from designer.model.errors import Question
from designer.model.findings import Done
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
    language, suffix, has_layout, editor = "toy", ".toy", False, ToyEditor()

    def __init__(self, texts, folder=None):
        self.texts, self.graph, self.folder = dict(texts), ToyGraph(texts), folder

    def begin(self, saved=None, answers=None):
        return ToyTransaction(self, saved, answers or {})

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

    def follow_path(self, path, previous):
        return path

    def declaration_named(self, name):
        return (name,) if name in self.graph.elements else None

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

    def deployment(self, inputs, region, var_files=None):
        return Deployment("toy", {key: Resource(key, key, key, "toy", None, {}) for key in self.graph.elements})


class ToyTransaction:
    def __init__(self, model, saved, answers):
        self.model, self.saved, self._answers = model, saved, answers
        self._splices, self._renamed, self._joined = {}, {}, {}
        self.notice = ""

    def choose(self, question, options):
        if question not in self._answers:
            raise Question(question, dict.fromkeys(options, ""))
        return self._answers[question]

    def append(self, file, line):
        """Adds a line to any file of the folder, or to a new one."""
        text = self.model.texts.get(file)
        if text is None:
            is_on_disk = self.model.folder and file.endswith(".vars") and (self.model.folder / file).exists()
            text = self._joined[file] = files.read(self.model.folder / file) if is_on_disk else None
        self._splices[file] = [Splice(len(text or ""), len(text or ""), line + "\n")]

    def rename(self, declaration, name):
        if name in self.model.graph.elements:
            raise Refused("That name is taken.")
        if name == "which":
            name = self.choose("Which name?", ["first", "second"])
        self._renamed[declaration[0]] = name
        for file, text in self.model.texts.items():
            if splices := [Splice(*match.span(), name) for match in re.finditer(rf"\b{declaration[0]}\b", text)]:
                self._splices[file] = splices

    def commit(self):
        old = self.model.texts | self._joined
        texts = {file: spliced(text or "", self._splices.get(file, ())) for file, text in old.items()}
        model = ToyModel(texts, self.model.folder) if self._splices else self.model
        return Commit(model, self._splices, renamed=self._renamed, joined=self._joined, notice=self.notice)


class ToyProject:
    notice = ""
    package_root = "."

    def __init__(self, folder):
        self.path = self.directory = folder

    def texts(self, edited=None):
        paths = sorted(self.path.rglob("*.toy"))
        return {path.relative_to(self.path).as_posix(): files.read(path) for path in paths} | dict(edited or {})

    def read(self, texts, previous=None):
        return ToyModel(texts, self.path)


class ToyLanguage:
    name, title, suffixes, export_suffixes, rules = "toy", "Toy", (".toy",), (), {}
    comparison_modules = ()
    is_tree, can_store_layout = True, False
    has_regions = False

    def open(self, path):
        return ToyProject(path if path.is_dir() else path.parent)

    def palette_types(self):
        return []

    def new_texts(self):
        return {"main.toy": ""}

    def read(self, texts, previous=None):
        return ToyModel(texts)

    def compare(self, old, new):
        return Comparison()

    def checker(self, target=None):
        return self

    def start(self, model):
        return Done([])
