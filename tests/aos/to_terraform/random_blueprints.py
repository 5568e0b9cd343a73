"""Generates seeded random blueprints with ambiguous values, and values for their inputs."""

import json
import random

from tests.samples import VERSION_LINE

# YAML scalars, by the category of value that a property or an argument takes.
SCALARS = {
    "number": ["1", "2", "3", "'2'", "2.0", "'2.0'", "+1", "007", "'01'", "1e0"],
    "index": ["0", "1", "'1'", "1.0", "'00'"],
    "truth": ["true", "false", "True", "'True'", "'false'", "'FALSE'", "yes", "'no'", "off"],
    "row": ["1.2", "1.20", "'1.2'", "'1.20'", "prod", "生产", "7", "007", "true"],
    "address": ["10.0.0.1", "'10.0.0.2'", "8.8.8.8"],
    "addresses": ["'10.0.0.1,10.0.0.2'", "'8.8.8.8,10.0.0.1,10.0.0.3'"],
    "template": ["'${x}'", "'${x}-${y}'", "'${y}${z}'", "'$${x}}'", "'${${x}}'", "'a,${云}'", "y", "'$'", "'{x}'"],
    "text": [
        *("1.2", "1.20", "'1.20'", "1.5", "1.50", "10", "10.0", "'10'", "1e3", "'1e3'", "1000", "007", "7", "-1"),
        *("0.0000001", "true", "'True'", "'true'", "yes", "false", "0", "1", "''", "prod", "生产", "'a,b'", "'${y}'"),
        *("'%{x}'", "'/a/'", "' 1'", '"a\\nb\\n"', "'\"\\'"),
    ],
}
ROWS = ["1.2", "1.20", "prod", "生产", "7", "007", "true"]
TYPES = {  # the types that an input of each category may declare
    "number": ["integer", "float", "string"],
    "index": ["integer", "float", "string"],
    "truth": ["boolean", "string"],
    "address": ["ip", "string"],
}
ELEMENTS = {  # for each category, an element that takes one such value
    "text": "FGS.Function, properties: {name: f, runtime: Java8, codeType: obs, codeUrl: %s}",
    "number": "ULB.Listener, properties: {loadBalancerId: ID, protocol: TCP, port: %s}",
    "truth": "VPCEndpoint.Endpoint, properties: {endpointServiceId: ID, vpcId: ID, subnetId: ID, enableDns: %s}",
    "list": "VPC.Subnet, properties: {name: s, vpcId: ID, cidr: 10.0.0.0/24, gateway: 10.0.0.1, dnsList: %s}",
    "count": "VPC.EIP, properties: {publicIP: {type: 5_bgp}, bandwidth: {name: b, shareType: PER, size: 1}, "
    "instances: %s}",
}
SOME_ID = "11111111-0000-0000-0000-000000000000"


class RandomBlueprint:
    """A random blueprint. Most of its values are valid, so that most blueprints can be deployed."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self._sections = {name: {} for name in ("inputs", "mappings", "conditions", "node_templates", "outputs")}
        self._inputs_by_category = {}
        self._in_condition = False
        self.given = {}
        for name in self._random.sample(list(ELEMENTS), 2):
            self._add_element(name)
        for name in ("first", "second"):
            value = self._list("text", 2) if self._chance(0.2) else self._value("text", 3)
            self._sections["outputs"][name] = f"{{value: {value}}}"
        self.text = VERSION_LINE + "".join(
            f"{section}:\n" + "".join(f"  {name}: {entry}\n" for name, entry in entries.items())
            for section, entries in self._sections.items()
            if entries
        )

    def _chance(self, share):
        return self._random.random() < share

    def _add_element(self, name):
        if name == "list":
            value = self._list("address", 2)
        elif name == "count":
            value = self._value("number", 3)
        else:
            value = self._value(name, 3)
        condition = f", condition: {self._condition()}" if self._chance(0.5) else ""
        element = ELEMENTS[name].replace("ID", SOME_ID) % value
        self._sections["node_templates"][name] = f"{{type: HuaweiCloud.{element}{condition}}}"

    def _scalar(self, category):
        return self._random.choice(SCALARS["text" if self._chance(0.01) else category])

    def _value(self, category, depth):
        if depth <= 0 or self._chance(0.15):
            return self._input(category) if self._chance(0.6) else self._scalar(category)
        if category == "text" and self._chance(0.2):
            category = self._random.choice(list(SCALARS))
        functions = ["get_input", "cond_if", "select"]
        if not self._in_condition:
            functions.append("get_in_map")
        if category in ("text", "template"):
            functions += ["concat", "replace", "replace", "base64_encode", "get_list_length"]
        elif category == "number":
            functions += ["get_list_length"]
        return self._call(self._random.choice(functions), category, depth - 1)

    def _call(self, function, category, depth):
        match function:
            case "get_input":
                return self._input(category)
            case "base64_encode":
                return f"{{base64_encode: {self._value('text', depth)}}}"
            case "get_list_length":
                return f"{{get_list_length: {self._list('text', depth)}}}"
            case "cond_if":
                arguments = [self._test(depth), self._value(category, depth), self._value(category, depth)]
                while arguments[1] == arguments[2]:  # or else the test would not matter
                    arguments[2] = self._scalar(category)
            case "select":
                arguments = [self._value("index", depth - 1), self._list(category, depth)]
            case "get_in_map":
                arguments = [self._map(category), self._value("row", depth - 1), "cell"]
            case "concat":
                arguments = [self._value(category, depth) for _ in range(self._random.randint(1, 3))]
            case "replace":
                names = self._random.sample(["x", "'y'", "云"], self._random.randint(1, 3))
                values = ", ".join(f"{name}: {self._value('template', depth - 1)}" for name in names)
                arguments = [self._value("template", depth), f"{{{values}}}"]
        return f"{{{function}: [{', '.join(arguments)}]}}"

    def _list(self, category, depth):
        if depth > 0 and self._chance(0.2):
            return (
                f"{{cond_if: [{self._test(depth - 1)}, {self._list(category, depth - 1)}, {self._list(category, 0)}]}}"
            )
        if category == "address" and self._chance(0.4):
            return f"{{split: [',', {self._value('addresses', depth - 1)}]}}"
        if category == "text" and self._chance(0.4):
            delimiter = self._random.choice(["','", "','", "''", "1", self._input("text")])
            return f"{{split: [{delimiter}, {{concat: [{self._value('text', depth - 1)}, ',1']}}]}}"
        return f"[{self._value(category, depth - 1)}, {self._value(category, depth - 1)}]"

    def _input(self, category):
        """A get_input call. It often reuses an input, because its uses decide the type of an untyped input."""
        inputs = self._sections["inputs"]
        known = list(inputs) if category == "text" else self._inputs_by_category.get(category, [])
        if known and self._chance(0.5):
            return f"{{get_input: {self._random.choice(known)}}}"
        name, fields, default = f"in{len(inputs)}", [], self._scalar(category)
        if self._chance(0.5):
            fields.append(f"type: {self._random.choice(self._types(category, default))}")
        has_default = self._chance(0.8)
        if has_default:
            fields.append(f"default: {default}")
        if not has_default or self._chance(0.4):
            self.given[name] = _command_line_value(self._scalar(category) if self._chance(0.5) else default)
            if category == "truth" and "type: string" not in fields and self._chance(0.9):
                self.given[name] = self._random.choice(["true", "false"])  # all that a bool variable takes
        if self._chance(0.06):
            constraint = self._random.choice(["valid_values", "valid_values", "invalid_values"])
            items = [self._scalar(category), self._scalar(category)]
            if constraint == "valid_values":
                items.insert(0, default)
            fields.append(f"constraints: {{{constraint}: [{', '.join(items)}]}}")
        inputs[name] = f"{{{', '.join(fields)}}}"
        self._inputs_by_category.setdefault(category, []).append(name)
        return f"{{get_input: {name}}}"

    def _types(self, category, default):
        if category == "text" and default.strip("'").replace(".", "").replace("e", "").isdigit():
            return ["string", "float", "float"]
        return TYPES.get(category, ["string"])

    def _map(self, category):
        if category not in self._sections["mappings"]:
            pool = [self._scalar(category) for _ in range(3)]
            rows = ", ".join(f"'{row}': {{cell: {self._random.choice(pool)}}}" for row in ROWS)
            self._sections["mappings"][category] = f"{{{rows}}}"
        return category

    def _test(self, depth):
        """A condition, as an argument of cond_if or cond_and."""
        if self._chance(0.2):
            return self._input("truth")
        return self._logic(depth) if self._chance(0.4) else self._condition(depth)

    def _condition(self, depth=2):
        conditions = self._sections["conditions"]
        if conditions and self._chance(0.4):
            return self._random.choice(list(conditions))
        outer, self._in_condition = self._in_condition, True
        logic = self._logic(depth)
        self._in_condition = outer
        name = f"if{len(conditions)}"
        conditions[name] = logic
        return name

    def _logic(self, depth):
        if depth <= 0 or self._chance(0.7):
            category = self._random.choice(["text", "number", "truth", "row"])
            return f"{{cond_eq: [{self._value(category, depth - 1)}, {self._value(category, depth - 2)}]}}"
        function = self._random.choice(["cond_not", "cond_and", "cond_or"])
        if function == "cond_not":
            return f"{{cond_not: {self._test(depth - 1)}}}"
        return f"{{{function}: [{self._test(depth - 1)}, {self._test(depth - 1)}]}}"


def _command_line_value(scalar):
    """A YAML scalar as it would be given on the command line."""
    return json.loads(scalar) if scalar.startswith('"') else scalar.strip("'")
