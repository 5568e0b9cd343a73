"""Classifies a value in a secret's position: a literal secret, or only a reference to one."""

import re
from functools import lru_cache

_CHARACTER_CLASSES = tuple(map(re.compile, ("[a-z]", "[A-Z]", "[0-9]", r"[^\w\s./-]")))
_RESOURCE_NAME = re.compile(r"[a-z0-9]+(?:[-._][a-z0-9]+)+")
_NOT_A_LITERAL = re.compile(
    r"""(?i:true|false|yes|no|on|off|none|null|nil|undefined|unset|str|string|required|optional|random)
      | [^\w\ue000]* | [0-9]
      | \$\{?[\w.]+\}?(?:/[\w./-]*)? | \$(?:env:\w+|[@*]) | \$[({].* | `.*     # shell variables and commands
      | \{\{.* | \{[\w.]*\} | \{\ ?\w+(?::.*)? | %\(?\w+\)?[s%]? | <[\w\ -]+>      # placeholders
      | (?:~|\.\.?)?(?:/[a-z_.][\w.-]*){2,}/?                                 # paths
      | (?:await\ |new\ )?[A-Za-z_][A-Za-z_.0-9]*[._][A-Za-z_0-9]+[(\[].*      # code
      | [a-z][A-Za-z]*[(\[](?:['"].*|[a-z_.,\ ]*[)\]]?)
      | (?:self|this|os|env|process|event|context|config|settings|args|request)\.[A-Za-z_.]+""",
    re.VERBOSE | re.DOTALL,
)


def is_literal(value: str) -> bool:
    """Whether it is a literal: not a variable, a placeholder, a path, code, or a word such as `false`."""
    return not _NOT_A_LITERAL.fullmatch(value)


@lru_cache(maxsize=32768)
def is_distinctive(value: str) -> bool:
    """Whether it is unlike an ordinary word or name, so that any occurrence of it is the secret."""
    lower, upper, digit, symbol = (bool(kind.search(value)) for kind in _CHARACTER_CLASSES)
    if sum((lower, upper, digit, symbol)) >= 3:
        return len(value) >= 6
    if len(value) < 20 and _RESOURCE_NAME.fullmatch(value):
        return False
    return len(value) >= 8 and (lower or upper) and (digit or symbol)
