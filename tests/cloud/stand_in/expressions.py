"""A partial evaluator of Terraform's expressions: enough to count instances and to see that a value changed."""

import json
import operator
import re

LEVELS = [
    {"||": operator.or_},
    {"&&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.truediv, "%": operator.mod},
]
FUNCTIONS = {
    "length": len,
    "toset": lambda items: sorted(set(items)),
    "tolist": list,
    "tonumber": json.loads,
    "concat": lambda *lists: [item for items in lists for item in items],
    "element": lambda items, index: items[index % len(items)],
    "join": lambda separator, items: separator.join(items),
    "one": lambda items: items[0] if items else None,
}
KEYWORDS = {"true": True, "false": False, "null": None}
NAME = r"[^\W\d][\w-]*"
ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


class Unknown(str):
    """A value that was not worked out. Its text changes when what it is made from does."""


def text_of(value):
    return value if isinstance(value, str) else json_of(value)


def json_of(value):
    return json.dumps(value, ensure_ascii=False, default=lambda module: "module")


def evaluate(value, scope):
    """A value of the JSON syntax. `scope` gives a name's value, which may be a function of an attribute's name."""
    if isinstance(value, dict):
        return {key: evaluate(item, scope) for key, item in value.items()}
    if isinstance(value, list):
        return [evaluate(item, scope) for item in value]
    if not isinstance(value, str):
        return value
    try:
        return Parser(value, scope).template(quoted=False)
    except SyntaxError:  # such as a `for`, or a heredoc in a call
        references = re.findall(rf"{NAME}(?:\.{NAME})+", value)
        return Unknown(text_of([Parser(reference, scope).expression() for reference in references]) + value)


def call(name, function, *arguments):
    if function and not any(isinstance(argument, Unknown) for argument in arguments):
        try:
            return function(*arguments)
        except (TypeError, LookupError, ValueError, ZeroDivisionError):
            pass
    return Unknown(f"{name}({text_of(arguments)})")


def member(value, key):
    return call("index", lambda value, key: value(key) if callable(value) else value[key], value, key)


class Parser:
    """Recursive descent that evaluates as it reads."""

    def __init__(self, text, scope):
        self.text, self.scope, self.position = text, scope, 0

    def take(self, pattern, space=r"\s*"):
        match = re.compile(f"{space}({pattern})").match(self.text, self.position)
        if match:
            self.position = match.end()
        return match and match[1]

    def need(self, pattern, space=r"\s*"):
        if not (token := self.take(pattern, space)):
            raise SyntaxError(pattern)
        return token

    def template(self, quoted):
        parts = []
        while not (self.take('"', "") if quoted else self.position == len(self.text)):
            if escaped := self.take(r"\$\$\{|%%\{", ""):
                parts.append(escaped[1:])
            elif self.take(r"\$\{", ""):
                parts.append(self.expression())
                self.need(r"\}")
            elif quoted and (code := self.take(r"\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}", "")):
                parts.append(chr(int(code[2:], 16)))
            elif quoted and (escape := self.take(r"\\.", "")):
                parts.append(ESCAPES.get(escape[1], escape[1]))
            else:
                parts.append(self.need(r'[^$%"\\]+|.', ""))
        if len(parts) == 1:
            return parts[0]
        text = "".join(map(text_of, parts))
        return Unknown(text) if any(isinstance(part, Unknown) for part in parts) else text

    def expression(self):
        condition = self.operation(0)
        if not self.take(r"\?"):
            return condition
        first, _, second = self.expression(), self.need(":"), self.expression()
        if isinstance(condition, Unknown):
            return call("if", None, condition, first, second)
        return first if condition else second

    def operation(self, level):
        if level == len(LEVELS):
            return self.operand()
        value = self.operation(level + 1)
        while symbol := self.take("|".join(map(re.escape, LEVELS[level]))):
            value = call(symbol, LEVELS[level][symbol], value, self.operation(level + 1))
        return value

    def operand(self):
        if self.take("!"):
            return call("!", operator.not_, self.operand())
        value, splat = self.term(), False
        while token := self.take(r"\[\*\]|\[|\.", space=" *"):
            if token == "[*]":
                splat = isinstance(value, list)
                continue
            if token == ".":
                key = self.need(NAME)
            else:
                key, _ = self.expression(), self.need(r"\]")
            value = [member(item, key) for item in value] if splat else member(value, key)
        return value

    def term(self):
        if number := self.take(r"-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?"):
            return int(number) if number.lstrip("-").isdecimal() else float(number)
        if self.take('"'):
            return self.template(quoted=True)
        if self.take(r"\("):
            value, _ = self.expression(), self.need(r"\)")
            return value
        if self.take(r"\["):
            return self.sequence(self.expression, r"\]")
        if self.take(r"\{"):
            return dict(self.sequence(self.pair, r"\}"))
        name = self.need(rf"(?!for\s){NAME}")
        if self.take(r"\("):
            return call(name, FUNCTIONS.get(name), *self.sequence(self.expression, r"\)"))
        return KEYWORDS[name] if name in KEYWORDS else self.scope(name)

    def pair(self):
        key, _ = self.take(NAME) or text_of(self.term()), self.need("[=:]")
        return key, self.expression()

    def sequence(self, read, end):
        items = []
        while not self.take(end):
            items.append(read())
            self.take(",")
        return items
