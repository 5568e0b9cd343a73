"""The recursive-descent parser of native expressions."""

import re

from designer.i18n import tr
from designer.languages.terraform.syntax.expressions import (
    Binary,
    Call,
    Conditional,
    Expression,
    For,
    GetAttribute,
    Index,
    Invalid,
    Literal,
    ObjectConstructor,
    Splat,
    SplatItem,
    Traversal,
    TupleConstructor,
    Unary,
)
from designer.languages.terraform.syntax.limits import MAX_HEIGHT, check_height, too_long, too_many_values
from designer.languages.terraform.syntax.literals import KEYWORDS, number_at
from designer.languages.terraform.syntax.scanner import ASCII_NAME_PATTERN, END, HEREDOC, NAME, NEWLINE, NUMBER, STRING
from designer.languages.terraform.syntax.template_parser import TemplateParser
from designer.languages.terraform.values import normalized
from designer.text import ReadError
from designer.text.limits import MAX_VALUES
from designer.text.lines import position_in

_LEVELS = ("||", "&&", "== !=", "< <= > >=", "+ -", "* / %")
PRECEDENCE = {operator: level for level, operators in enumerate(_LEVELS, 1) for operator in operators.split()}

# Shortcuts, which take several tokens at once.
_DOTTED_NAMES = re.compile(rf"\.({ASCII_NAME_PATTERN}(?:\.{ASCII_NAME_PATTERN}){{0,20}})(?![^\x00-\x7f])")
_KEY_END = re.compile(r"[ ]*+=[ ]")


class ExpressionParser(TemplateParser):
    """Parses expressions. Each method starts at the token, and stops at the first token that is not its own."""

    value_count = 0

    def whole_expression(self, start: int) -> Expression:
        """Parse the rest of the text as one expression, which may span lines."""
        self.see_lines(False)
        self.seek(start)
        root = self.expression()
        if self.kind != END:
            raise self.error(tr("There is more text after the end of the value."))
        return self.checked(root)

    def whole_template(self, start: int) -> Expression:
        """Parse the rest of the text as a template."""
        return self.checked(self.bare_template(start))

    def checked(self, root: Expression) -> Expression:
        """`root`, if its tree is not too deep."""
        if root.end - root.start > MAX_HEIGHT:
            check_height(root, self.text, self.origin + root.start)
        return root

    def expression(self) -> Expression:
        start = self.start
        node = self._operand()
        if self.kind in PRECEDENCE:
            node = self._operations(node, start)
        if self.kind != "?":
            return node
        self.enter(self.start, sees_lines=self.sees_lines)
        self.advance()
        if_true = self.expression()
        self.expect(":")
        if_false = self.expression()
        self.leave()
        return Conditional(start - self.origin, self.previous_end - self.origin, node, if_true, if_false)

    def _operations(self, node: Expression, start: int) -> Expression:
        """Parse the binary operations that follow their first operand. A stack keeps the recursion shallow."""
        waiting: list[tuple[Expression, int, str]] = []
        for _ in range(MAX_HEIGHT * len(_LEVELS)):
            level = PRECEDENCE.get(self.kind, 0)
            while waiting and PRECEDENCE[waiting[-1][2]] >= level:
                left, start, operator = waiting.pop()
                node = Binary(start - self.origin, self.previous_end - self.origin, operator, left, node)
            if not level:
                return node
            waiting.append((node, start, self.kind))
            self.advance()
            start = self.start
            node = self._operand()
        raise too_long(self.text, start)

    def _operand(self) -> Expression:
        kind, word, start, end = self.kind, self.word, self.start - self.origin, self.end - self.origin
        self.value_count += 1
        if self.value_count > MAX_VALUES:
            raise too_many_values(self.text, self.start)
        node: Expression
        if kind == NAME and word not in KEYWORDS and (names := _DOTTED_NAMES.match(self.text, self.end)):
            node = Traversal(start, names.end() - self.origin, word, tuple(names[1].split(".")))
            self.seek(names.end())
            return self._steps(node, start, extends=True) if self.kind in (".", "[") else node
        if kind == NAME:
            self.advance()
            if self.kind in ("(", "::"):
                node = self._call(word, start)
            elif word in KEYWORDS:
                node = Literal(start, end, KEYWORDS[word])
            else:
                return self._steps(Traversal(start, end, word, ()), start, extends=True)
        elif kind == STRING:
            node = Literal(start, end, normalized(word[1:-1]))
            self.advance()
        elif kind == NUMBER:
            node = Literal(start, end, number_at(self.text, self.start, self.end))
            self.advance()
        elif kind == '"':
            node = self.quoted()
        elif kind == "[":
            node = self._tuple(start)
        elif kind == "{":
            node = self._object(start)
        elif kind == "(":
            self._open_bracket()
            node = self.expression()
            self.close(")")
        elif kind == HEREDOC:
            node = self.heredoc()
        elif kind in ("-", "!"):
            self.enter(self.start, sees_lines=self.sees_lines)
            self.advance()
            operand = self._operand()
            self.leave()
            return Unary(start, self.previous_end - self.origin, kind, operand)
        elif kind == NEWLINE:
            raise self.error(tr("A value is missing at the end of this line. To span lines, put it in parentheses."))
        else:
            raise self.error(tr("A value is expected here."))
        return self._steps(node, start) if self.kind in (".", "[") else node

    def _steps(self, node: Expression, start: int, *, extends: bool = False) -> Expression:
        """Parse the attributes, indexes and splats after `node`. With `extends`, a Traversal takes those it can."""
        for _ in range(MAX_HEIGHT):
            step: str | Expression
            if self.kind == ".":
                self.advance()
                if self.kind == "*":
                    node = self._attribute_splat(node, start)
                    continue
                step = self._step_after_dot()
            elif self.kind == "[":
                self._open_bracket()
                if self.kind == "*":
                    return self._full_splat(node, start)
                step = self.expression()
                self.close("]")
            else:
                return node
            end = self.previous_end - self.origin
            key = step.value if isinstance(step, Literal) and type(step.value) is int else step
            if extends and isinstance(node, Traversal) and isinstance(key, str | int):
                node.steps += (key,)
                node.end = end
            else:
                node = _stepped(node, step, start, end)
        raise too_long(self.text, self.origin + start)

    def _step_after_dot(self) -> str | Expression:
        if self.kind != NUMBER:
            return self.take_name()
        if "." in self.word:
            raise self.error(tr("Two indexes cannot follow each other after dots. Write them in brackets: [0][1]."))
        index = Literal(self.start - self.origin, self.end - self.origin, number_at(self.text, self.start, self.end))
        self.advance()
        return index

    def _attribute_splat(self, source: Expression, start: int) -> Splat:
        """`source.*`, which takes only the steps that are written with a dot."""
        each: Expression = SplatItem(self.previous_end - 1 - self.origin, self.end - self.origin)
        self.advance()
        for _ in range(MAX_HEIGHT):
            if not self.take("."):
                return Splat(start, each.end, source, each)
            step = self._step_after_dot()
            each = _stepped(each, step, each.start, self.previous_end - self.origin)
        raise too_long(self.text, self.origin + start)

    def _full_splat(self, source: Expression, start: int) -> Splat:
        """`source[*]`, which takes all the steps after it."""
        bracket, star = self.previous_end - 1, self.start
        self.advance()
        self.close("]")
        if self.sees_lines and "\n" in self.text[bracket : self.previous_end]:
            raise ReadError(tr("Write [*] on one line."), self.text, bracket)
        item = SplatItem(bracket - self.origin, self.previous_end - self.origin)
        self.enter(star, sees_lines=self.sees_lines)
        each = self._steps(item, item.start)
        self.leave()
        return Splat(start, each.end, source, each)

    def _call(self, name: str, start: int) -> Call:
        names = [name]
        while self.take("::"):
            names.append(self.take_name())
        if self.kind != "(":
            raise self.missing("(")
        bracket = self._open_bracket()
        arguments = []
        expands_last = False
        while self.kind != ")" and not expands_last:
            arguments.append(self.expression())
            expands_last = self.take("...")
            if not expands_last and self.kind != ")" and not self.take(","):
                raise self._missing_comma(bracket, ")")
        self.close(")")
        return Call(start, self.previous_end - self.origin, "::".join(names), tuple(arguments), expands_last)

    def _tuple(self, start: int) -> Expression:
        bracket = self._open_bracket()
        if self.take("for"):
            return self._for(start, "]")
        items = []
        while self.kind != "]":
            items.append(self.expression())
            if self.kind != "]" and not self.take(","):
                raise self._missing_comma(bracket, "]")
        self.close("]")
        return TupleConstructor(start, self.previous_end - self.origin, tuple(items))

    def _object(self, start: int) -> Expression:
        self._open_bracket()
        if self.take("for"):
            return self._for(start, "}")
        self.see_lines(True)
        items = []
        while self.kind != "}":
            items.append((self._key(), self.expression()))
            if self.kind in (",", NEWLINE):
                self.skip_line_breaks()
            elif self.kind != "}":
                raise self.error(tr("A comma or a line break is missing before this."))
        self.close("}")
        return ObjectConstructor(start, self.previous_end - self.origin, tuple(items))

    def _key(self) -> Expression:
        """Parse the key of an object's item, and the sign after it."""
        key: Expression
        if self.kind == NAME and (sign := _KEY_END.match(self.text, self.end)):
            key = Literal(self.start - self.origin, self.end - self.origin, normalized(self.word))
            self.seek(sign.end())
            return key
        key = _bare_key(self.word, self.expression()) if self.kind == NAME else self.expression()
        if self.kind not in ("=", ":"):
            raise self.error(tr("An equals sign is expected here, between a key and its value."))
        self.advance()
        return key

    def _for(self, start: int, closer: str) -> For:
        key_name, value_name, collection = self.loop_head()
        self.expect(":")
        key, value = None, self.expression()
        if closer == "}":
            self.expect("=>")
            key, value = value, self.expression()
        elif self.kind in ("=>", "..."):
            raise self.error(tr("Only a for expression in braces makes an object. Replace the square brackets."))
        is_grouped = self.take("...")
        condition = self.expression() if self.take("if") else None
        self.close(closer)
        end = self.previous_end - self.origin
        return For(start, end, key_name, value_name, collection, key, value, condition, is_grouped)

    def _open_bracket(self) -> int:
        """Pass an opening bracket, and return its offset."""
        bracket = self.start
        self.enter(bracket)
        self.advance()
        return bracket

    def _missing_comma(self, bracket: int, closer: str) -> ReadError:
        if self.kind in (")", "]", "}"):
            return self.missing(closer)
        line, _ = position_in(self.text, bracket)
        return self.error(
            tr("A comma or a closing bracket is missing, in the brackets opened on line {line}.", line=line)
        )


def _stepped(source: Expression, step: str | Expression, start: int, end: int) -> Expression:
    return GetAttribute(start, end, source, step) if isinstance(step, str) else Index(start, end, source, step)


def _bare_key(first_word: str, key: Expression) -> Expression:
    """What an object's key means if it starts with a name."""
    if isinstance(key, Literal) or (isinstance(key, Traversal) and not key.steps):
        return Literal(key.start, key.end, normalized(first_word))
    source = key
    while isinstance(source, GetAttribute) or (isinstance(source, Index) and isinstance(source.key, Literal)):
        source = source.source
    if isinstance(source, Traversal):
        cause = tr("This key is ambiguous. Put it in parentheses if it is a reference, or in quotes if it is text.")
        return Invalid(key.start, key.end, cause)
    return key
