"""The instances that a template declares. Each is evaluated when first needed, which gives the order of creation."""

import json
import posixpath
from contextlib import suppress
from functools import cache, partial

from .expressions import Unknown, evaluate, text_of
from .templates import blocks

META_ARGUMENTS = {"count", "for_each", "depends_on", "lifecycle", "provider", "timeouts", "//"}


class PlanError(Exception):
    """Why a template cannot be planned."""


def index_text(index):
    return "" if index is None else f"[{json.dumps(index, ensure_ascii=False)}]"


class Module:
    """One instance of a module. `inputs` has a function for each variable that is given."""

    def __init__(self, planner, folder, address, inputs):
        if folder not in planner.folders:
            raise PlanError(f"Module not installed: the source of {address} is not in the template.")
        self.planner, self.folder, self.address, self.inputs = planner, folder, address, inputs
        self.prefix = f"{address}." if address else ""
        files = planner.folders[folder]
        self.variables = {name: body for (name,), body in blocks(files, "variable", 1)}
        self.outputs = {name: body for (name,), body in blocks(files, "output", 1)}
        self.locals = {name: value for _, body in blocks(files, "locals", 0) for name, value in body.items()}
        self.bodies = {}
        for kind, depth in (("data", 2), ("resource", 2), ("module", 1)):
            for labels, body in blocks(files, kind, depth):
                if (kind, *labels) in self.bodies:
                    raise PlanError(f"Duplicate {kind} {'.'.join(labels)}.")
                self.bodies[kind, *labels] = body
        self.children = []
        self.expand = cache(self.expand)
        for _, body in blocks(files, "moved", 0):
            planner.move(*(self.prefix + body[end].removeprefix("${").removesuffix("}") for end in ("from", "to")))

    def visit(self):
        for name in self.variables:
            self.variable(name)
        for key in self.bodies:
            self.expand(*key)
        for child in self.children:
            child.visit()

    def scope(self, name):
        if name == "var":
            return self.variable
        if name == "local":
            return lambda key: evaluate(self.locals[key], self.scope)
        if name == "module":
            return partial(self.expand, "module")
        if name == "data":
            return lambda type_name: partial(self.expand, "data", type_name)
        return partial(self.expand, "resource", name)

    def variable(self, name):
        if name not in self.variables:
            raise PlanError(f'Reference to undeclared input variable "{name}".')
        body = self.variables[name]
        if name in self.inputs:
            value = self.inputs[name]()
        elif "default" in body:
            value = evaluate(body["default"], self.scope)
        else:
            raise PlanError(f'No value for required variable "{name}".')
        if type(value) is str and body.get("type") in ("number", "bool"):
            with suppress(ValueError):
                value = json.loads(value)
        if body.get("sensitive") and value:
            self.planner.secrets.add(text_of(value))
        return value

    def output(self, name):
        return evaluate(self.outputs[name].get("value"), self.scope)

    def expand(self, *key):
        """What a reference to a block gives: its instance, or a list or a map of them."""
        body = self.bodies[key]
        evaluate(body.get("depends_on"), self.scope)
        if "count" in body:
            count = text_of(evaluate(body["count"], self.scope))
            indexes = range(int(count) if count.isdecimal() else 1)
            return [self.instance(key, index, {"count": {"index": index}}) for index in indexes]
        if "for_each" in body:
            items = evaluate(body["for_each"], self.scope)
            if isinstance(items, list):
                items = {text_of(item): item for item in items}
            elif not isinstance(items, dict):
                items = {"one": Unknown(items)}
            return {name: self.instance(key, name, {"each": {"key": name, "value": items[name]}}) for name in items}
        return self.instance(key, None, {})

    def instance(self, key, index, names):
        def scope(name):
            return names[name] if name in names else self.scope(name)

        body = {name: value for name, value in self.bodies[key].items() if name not in META_ARGUMENTS}
        if key[0] != "module":
            arguments = {name: value for name, value in evaluate(body, scope).items() if value is not None}
            return self.planner.declare(self.address, *key, index, arguments)
        folder = posixpath.normpath(posixpath.join(self.folder, evaluate(body.get("source", "?"), scope)))
        inputs = {name: partial(evaluate, value, scope) for name, value in body.items()}
        child = Module(self.planner, folder, f"{self.prefix}module.{key[1]}{index_text(index)}", inputs)
        self.children.append(child)
        return child.output
