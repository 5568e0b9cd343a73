"""Seeded blueprints whose values are hard to agree on, with the texts to give for their inputs."""

import json
import random

from tests.samples import VERSION_LINE

# Each scalar as YAML writes it, by the sort of place that takes it.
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
TYPES = {  # that an input may declare, besides none
    "number": ["integer", "float", "string"],
    "index": ["integer", "float", "string"],
    "truth": ["boolean", "string"],
    "address": ["ip", "string"],
}
CARRIERS = {  # an element that takes one value of the sort
    "text": "FGS.Function, properties: {name: f, runtime: Java8, codeType: obs, codeUrl: %s}",
    "number": "ULB.Listener, properties: {loadBalancerId: ID, protocol: TCP, port: %s}",
    "truth": "VPCEndpoint.Endpoint, properties: {endpointServiceId: ID, vpcId: ID, subnetId: ID, enableDns: %s}",
    "list": "VPC.Subnet, properties: {name: s, vpcId: ID, cidr: 10.0.0.0/24, gateway: 10.0.0.1, dnsList: %s}",
    "count": "VPC.EIP, properties: {publicIP: {type: 5_bgp}, bandwidth: {name: b, shareType: PER, size: 1}, "
    "instances: %s}",
}
SOME_ID = "11111111-0000-0000-0000-000000000000"


class RandomBlueprint:
    """Most values suit their place, so that most blueprints can be deployed. A few do not."""

    def __init__(self, seed):
        self._random = random.Random(seed)
        self._sections = {name: {} for name in ("inputs", "mappings", "conditions", "node_templates", "outputs")}
        self._inputs_by_sort = {}
        self._in_condition = False
        self.given = {}
        for carrier in self._random.sample(list(CARRIERS), 2):
            self._add_element(carrier)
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

    def _add_element(self, carrier):
        if carrier == "list":
            value = self._list("address", 2)
        else:
            value = self._value("number" if carrier == "count" else carrier, 3)
        condition = f", condition: {self._condition()}" if self._chance(0.5) else ""
        element = CARRIERS[carrier].replace("ID", SOME_ID) % value
        self._sections["node_templates"][carrier] = f"{{type: HuaweiCloud.{element}{condition}}}"

    def _scalar(self, sort):
        return self._random.choice(SCALARS["text" if self._chance(0.01) else sort])

    def _value(self, sort, depth):
        if depth <= 0 or self._chance(0.15):
            return self._input(sort) if self._chance(0.6) else self._scalar(sort)
        if sort == "text" and self._chance(0.2):
            sort = self._random.choice(list(SCALARS))
        functions = ["get_input", "cond_if", "select"] + ["get_in_map"] * (not self._in_condition)
        if sort in ("text", "template"):
            functions += ["concat", "replace", "replace", "base64_encode", "get_list_length"]
        elif sort == "number":
            functions += ["get_list_length"]
        return self._call(self._random.choice(functions), sort, depth - 1)

    def _call(self, function, sort, depth):
        match function:
            case "get_input":
                return self._input(sort)
            case "base64_encode":
                return f"{{base64_encode: {self._value('text', depth)}}}"
            case "get_list_length":
                return f"{{get_list_length: {self._list('text', depth)}}}"
            case "cond_if":
                arguments = [self._test(depth), self._value(sort, depth), self._value(sort, depth)]
                while arguments[1] == arguments[2]:  # or else the test would not matter
                    arguments[2] = self._scalar(sort)
            case "select":
                arguments = [self._value("index", depth - 1), self._list(sort, depth)]
            case "get_in_map":
                arguments = [self._map(sort), self._value("row", depth - 1), "cell"]
            case "concat":
                arguments = [self._value(sort, depth) for _ in range(self._random.randint(1, 3))]
            case "replace":
                names = self._random.sample(["x", "'y'", "云"], self._random.randint(1, 3))
                values = ", ".join(f"{name}: {self._value('template', depth - 1)}" for name in names)
                arguments = [self._value("template", depth), f"{{{values}}}"]
        return f"{{{function}: [{', '.join(arguments)}]}}"

    def _list(self, sort, depth):
        if depth > 0 and self._chance(0.2):
            return f"{{cond_if: [{self._test(depth - 1)}, {self._list(sort, depth - 1)}, {self._list(sort, 0)}]}}"
        if sort == "address" and self._chance(0.4):
            return f"{{split: [',', {self._value('addresses', depth - 1)}]}}"
        if sort == "text" and self._chance(0.4):
            delimiter = self._random.choice(["','", "','", "''", "1", self._input("text")])
            return f"{{split: [{delimiter}, {{concat: [{self._value('text', depth - 1)}, ',1']}}]}}"
        return f"[{self._value(sort, depth - 1)}, {self._value(sort, depth - 1)}]"

    def _input(self, sort):
        """Often one that is read elsewhere too, because its uses decide the type of an untyped input."""
        inputs = self._sections["inputs"]
        known = list(inputs) if sort == "text" else self._inputs_by_sort.get(sort, [])
        if known and self._chance(0.5):
            return f"{{get_input: {self._random.choice(known)}}}"
        name, fields, default = f"in{len(inputs)}", [], self._scalar(sort)
        if self._chance(0.5):
            fields.append(f"type: {self._random.choice(self._types(sort, default))}")
        has_default = self._chance(0.8)
        if has_default:
            fields.append(f"default: {default}")
        if not has_default or self._chance(0.4):
            self.given[name] = _typed_by_hand(self._scalar(sort) if self._chance(0.5) else default)
            if sort == "truth" and "type: string" not in fields and self._chance(0.9):
                self.given[name] = self._random.choice(["true", "false"])  # all that a bool variable takes
        if self._chance(0.06):
            constraint = self._random.choice(["valid_values", "valid_values", "invalid_values"])
            items = [default] * (constraint == "valid_values") + [self._scalar(sort), self._scalar(sort)]
            fields.append(f"constraints: {{{constraint}: [{', '.join(items)}]}}")
        inputs[name] = f"{{{', '.join(fields)}}}"
        self._inputs_by_sort.setdefault(sort, []).append(name)
        return f"{{get_input: {name}}}"

    def _types(self, sort, default):
        if sort == "text" and default.strip("'").replace(".", "").replace("e", "").isdigit():
            return ["string", "float", "float"]
        return TYPES.get(sort, ["string"])

    def _map(self, sort):
        if sort not in self._sections["mappings"]:
            pool = [self._scalar(sort) for _ in range(3)]
            rows = ", ".join(f"'{row}': {{cell: {self._random.choice(pool)}}}" for row in ROWS)
            self._sections["mappings"][sort] = f"{{{rows}}}"
        return sort

    def _test(self, depth):
        """What stands first in cond_if, or in cond_and."""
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
            sort = self._random.choice(["text", "number", "truth", "row"])
            return f"{{cond_eq: [{self._value(sort, depth - 1)}, {self._value(sort, depth - 2)}]}}"
        function = self._random.choice(["cond_not", "cond_and", "cond_or"])
        if function == "cond_not":
            return f"{{cond_not: {self._test(depth - 1)}}}"
        return f"{{{function}: [{self._test(depth - 1)}, {self._test(depth - 1)}]}}"


def _typed_by_hand(scalar):
    """A scalar of the YAML as it would be given on the command line."""
    return json.loads(scalar) if scalar.startswith('"') else scalar.strip("'")
