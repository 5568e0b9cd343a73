"""Random Terraform files, most of them valid, and random damage to them."""

import json

NAMES = ["a", "b", "var", "local", "for", "if", "in", "true", "null", "x-y", "_1", "e1", "名字", "e\u0301", "format"]
OPERATORS = ["+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "&&", "||"]
TEXT = ["x", " ", "  ", "\t", "$", "%", "$${", "%%{", "#", "//", "/*", "{", "}", "~", "网", "e\u0301", "\u3000", "E"]
ESCAPES = ["\\n", "\\t", '\\"', "\\\\", "\\u00e9", "\\U0001F680"]
FRAGMENTS = [
    *" \t\n\r\"'\\=:,.;*-+!?#/$%~&|<>()[]{}01e_\xa0\u200b\ufeff：“\x00\x0c网²·🚀",
    *(
        "\r\n",
        "/*",
        "*/",
        "//",
        "${",
        "%{",
        "~}",
        "...",
        "=>",
        "::",
        "[*]",
        ".*",
        ".0",
        "1.5",
        "<<E\n",
        "<<-E\n",
        "\nE\n",
    ),
    *(" for ", " in ", " if ", "%{else}", "%{endif}", "%{endfor}", "\\u12", "\\ud800", "null", '"//": 1,', "\n```\n"),
]


def gap(rng, spans_lines=False):
    rare = ["", "", "  ", "\t", " /* c */ ", "/*\n*/", *(["\n", " # c\n", "\r\n  "] if spans_lines else [])]
    return " " if rng.random() < 0.7 else rng.choice(rare)


def template(rng, depth, words, operand):
    """The inside of a template. `operand(depth)` makes what an interpolation holds."""

    def sequence(sign, content):
        return f"{sign}{{{rng.choice(['', ' ', '~ '])}{content}{rng.choice(['', ' ', ' ~'])}}}"

    parts = []
    for _ in range(rng.randrange(6)):
        kind = rng.randrange(10) if depth else 0
        if kind < 6:
            parts.append(rng.choice(words))
        elif kind < 8:
            parts.append(sequence("$", operand(depth - 1)))
        elif kind == 8:
            parts += sequence("%", f"if {rng.choice(['true', 'false'])}"), template(rng, depth - 1, words, operand)
            if rng.random() < 0.5:
                parts += sequence("%", "else"), template(rng, depth - 1, words, operand)
            parts.append(sequence("%", "endif"))
        else:
            parts += sequence("%", "for k, v in [1, 2]"), template(rng, depth - 1, words, operand)
            parts.append(sequence("%", "endfor"))
    return "".join(parts)


def string(rng, depth, operand):
    """A quoted string, or a heredoc with its last line break."""
    if rng.random() < 0.6:
        return f'"{template(rng, depth, TEXT + ESCAPES, operand)}"'
    newline = rng.choice(["\n", "\n", "\r\n"])
    words = [*TEXT, '"', "\\", *[newline, newline + "  ", newline + "    "] * 3]
    lines = [" " * rng.randrange(5) + template(rng, depth, words, operand) + newline for _ in range(rng.randrange(4))]
    return f"<<{rng.choice(['', '-', '-'])}END{newline}{''.join(lines)}{rng.choice(['', '  '])}END{newline}"


def expression(rng, depth, spans_lines=False):
    def inner(spans_lines=True):
        return gap(rng, spans_lines) + expression(rng, depth - 1, spans_lines) + gap(rng, spans_lines)

    def items():
        return ",".join(inner() for _ in range(rng.randint(1, 3))) + rng.choice(["", "", ","])

    name = rng.choice(NAMES)
    match rng.randrange(14 if depth else 3):
        case 0:
            return rng.choice(["0", "12", "007", "1.5", "1e3", "2.5E-2", "true", '"text"', '""', "[]", "{}"])
        case 1 | 2:
            return ".".join(rng.choices(NAMES, k=rng.randint(1, 3)))
        case 3 | 4:
            text = string(rng, depth, lambda depth: expression(rng, depth, True))
            return text if spans_lines or text[0] == '"' else f"({text})"
        case 5:
            return inner(spans_lines) + rng.choice(OPERATORS) + " " + inner(spans_lines)
        case 6:
            return f"{inner(spans_lines)}?{inner(spans_lines)}:{inner(spans_lines)}"
        case 7:
            return rng.choice("-!") + inner(spans_lines)
        case 8:
            steps = rng.choices([f".{name}", ".0", "[1]", '["k"]', "[*]", ".*", f"[{inner()}]"], k=rng.randint(1, 3))
            return rng.choice([name, f"({inner()})"]) + "".join(steps)
        case 9:
            return f"{rng.choice([name, 'provider::p::f'])}({rng.choice(['', items(), inner() + '...'])})"
        case 10:
            return f"[{items()}]"
        case 11:
            pairs = [rng.choice([name, '"k"', inner(False)]) + rng.choice("=:") + " " + inner(False) for _ in range(2)]
            return "{" + gap(rng, True) + rng.choice([",", "\n", ",\n", " # c\n\n"]).join(pairs) + gap(rng, True) + "}"
        case 12:
            return f"[for {name} in {inner()}: {inner()}{rng.choice(['', f' if {inner()}'])}]"
    return f"{{for k, {name} in {inner()}: {inner()}=>{inner()}{rng.choice(['', '...'])}}}"


def body(rng, depth, indent=""):
    lines = []
    for name in rng.sample(NAMES, rng.randint(1, 4)):
        end = rng.choice(["\n"] * 6 + ["\r\n", " # c\n", " // c\r\n", "\n\n", " /* c\n */\n", "\n# c\n"])
        labels = "".join(rng.choices([' "a"', ' "b c"', ' ""', " bare", ' "\\"$${"', '"网"'], k=rng.randrange(4)))
        kind = rng.random()
        if depth and kind < (0.3 if indent else 0.8):
            lines.append(f"{indent}{name}{labels} {{{end}{body(rng, depth - 1, indent + '  ')}{indent}}}{end}")
        elif kind > 0.95:
            lines.append(f"{indent}{name}{labels} {{{rng.choice(['', f' a = {expression(rng, 1)} '])}}}{end}")
        elif kind > 0.9:
            lines.append(f"{indent}{name} = {string(rng, 1, lambda depth: 'a')}\n")
        else:
            lines.append(f"{indent}{name}{gap(rng)}={gap(rng)}{expression(rng, rng.choice([0, 0, 0, 1, 2]))}{end}")
    return "".join(lines)


def native_file(rng):
    return rng.choice(["", "", "\ufeff", "# c\n"]) + body(rng, rng.choice([0, 1, 2]))


def json_file(rng):
    def value(depth):
        match rng.randrange(6 if depth else 4):
            case 0:
                return rng.choice([0, -1.5, 1e30, True, None, "text", "${var.a}", "var.a", "list(string)"])
            case 1 | 2 | 3:
                return template(rng, 1, [*TEXT, "\n", '"', "\\", "🚀"], lambda depth: expression(rng, 1, True))
            case 4:
                return [value(depth - 1) for _ in range(rng.randrange(3))]
        return properties(depth - 1)

    def properties(depth):
        return {name: value(depth) for name in rng.sample(["a", "名", "//", "${k}", "disk", "dynamic"], 3)}

    data = {"resource": {"t": {"a": properties(2), "b": [properties(1)]}}, "locals": properties(1), "x": value(1)}
    return json.dumps(data, indent=rng.choice([None, 2]), ensure_ascii=rng.random() < 0.5)


def mutate(text, rng):
    offset = rng.randint(0, len(text))
    lines = text.splitlines(keepends=True) or [""]
    row = rng.randrange(len(lines))
    match rng.randrange(6):
        case 0 | 1 | 2:
            return text[:offset] + rng.choice(FRAGMENTS) + text[offset + rng.choice((0, 0, 1, 3)) :]
        case 3:
            return text[:offset] + text[offset + rng.choice((1, 1, 2, 20)) :]
        case 4:
            del lines[row : row + rng.randint(1, 3)]
        case 5:
            start = rng.randrange(len(lines))
            lines[row:row] = lines[start : start + rng.randint(1, 5)]
    return "".join(lines)
