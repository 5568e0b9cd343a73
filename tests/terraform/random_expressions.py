"""Seeded random Terraform expressions, most of which are well typed.

They avoid the numbers that Terraform has and we lack: infinities, negative zero, and those of less than full precision.
"""

import random
import re

from tests.terraform.console import UNKNOWN

# In a form, <kind> is an expression of that kind, <kind+> is one that may use the loop variables `k` and `v`, and
# <kind!> is a leaf.
_LEAVES = {
    "string": r'''"a" ¦ "b" ¦ "" ¦ "1" ¦ "true" ¦ "2.50" ¦ "a,b" ¦ " Ab c " ¦ "中é" ¦ "x\ny" ¦ "<\"&\\" ¦ "10"''',
    "number": "0 ¦ 1 ¦ 2 ¦ 3 ¦ 10 ¦ -1 ¦ 0.1 ¦ 2.5 ¦ 1e3 ¦ 255 ¦ -7.25 ¦ 12345678901234567890",
    "bool": "true ¦ false",
    "index": "0 ¦ 0 ¦ 1 ¦ 2",
    "divisor": "2 ¦ 3 ¦ -4 ¦ 2.5 ¦ 10",
    "key": '"a" ¦ "b" ¦ "c"',
    "strings": '[] ¦ ["a", "b", "c"] ¦ ["b", "1", "b"] ¦ tolist(["x", "a"]) ¦ toset(["b", "a"])',
    "numbers": "[1, 2, 3] ¦ [10, 9, 0.5] ¦ tolist([2, 1]) ¦ range(3)",
    "list": '[] ¦ [1, "a"] ¦ [[1], [2, 3]] ¦ [true, false] ¦ [null, "a"] ¦ ["a", "b", "c"] ¦ tolist([1, 2])',
    "rows": '[{a = 1, b = "x"}, {a = 2, b = "y"}] ¦ tolist([{a = "p"}]) ¦ toset([{a = [1]}, {a = [2]}])',
    "map": '{} ¦ {a = 1, b = 2} ¦ {a = "x", b = true, c = 3} ¦ tomap({a = "x", c = "y"}) ¦ {a = [1], b = null}',
    "null": "null ¦ null ¦ null ¦ tostring(null) ¦ tonumber(null) ¦ tolist(null)",
    "pattern": r'''"[a-z]+" ¦ "(a)|(1)" ¦ "\\d*" ¦ "(?P<a>.)" ¦ "^\\s|\\s$" ¦ "(?i)A\\b"''',
    "verb": '"%v" ¦ "%s" ¦ "%5s|" ¦ "%q" ¦ "%#v" ¦ "%-4v|"',
    "numeric": '"%d" ¦ "%03d" ¦ "%.2f" ¦ "%e" ¦ "%g" ¦ "%x" ¦ "%+8.3g" ¦ "%v"',
}
_FORMS = {
    "string": """
        "${<scalar>}-${<scalar>}" ¦ "${<string>}" ¦ " ${~ <scalar> ~} x" ¦ "%{if <bool>}y%{else}${<scalar>}%{endif}"
        "%{ if <bool> ~} a %{~ endif }" ¦ "%{for k, v in <collection>}${k}=${<scalar+>};%{endfor}"
        upper(<string>) ¦ lower(<string>) ¦ title(<string>) ¦ trimspace(<string>) ¦ chomp(<string>) ¦ strrev(<string>)
        trim(<string>, <string>) ¦ trimprefix(<string>, <string>) ¦ trimsuffix(<string>, <string>) ¦ md5(<scalar>)
        substr(<string>, <index> - 1, <index> - 1) ¦ replace(<string>, <string>, <string>) ¦ indent(<index>, <string>)
        replace(<string>, "/${<pattern>}/", "[$1]") ¦ join(<string>, <strings>) ¦ format(<verb>, <any>)
        format(<numeric>, <number>) ¦ jsonencode(<any>) ¦ yamlencode(<any>) ¦ tostring(<scalar>) ¦ urlencode(<string>)
        base64decode(base64encode(<string>)) ¦ element(<strings>, <index>) ¦ coalesce(<string>, <scalar>)
        cidrhost(cidrsubnet("10.0.0.0/16", 4, <index>), <number>) ¦ templatestring("$${a}!", {a = <scalar>})
    """,
    "number": """
        (<number> + <number>) ¦ (<number> - <number>) ¦ (<number> * <number> + 0) ¦ (<number> / <divisor!> + 0)
        (<number> % <divisor!> + 0) ¦ (-<number> + 0) ¦ (<number> + <number> * <number> - <number> / 4 + 0)
        length(<collection>) ¦ length(<string>) ¦ abs(<number>) ¦ ceil(<number>) ¦ floor(<number>) ¦ sum(<numbers>)
        max(<number>, <number>) ¦ min(<numbers>...) ¦ tonumber("${<number>}0") ¦ index([<scalar>, "a"], "a")
        signum(<number>) ¦ parseint(substr(md5(<string>), 0, 4), 16)
    """,
    "bool": """
        (<any> == <any>) ¦ (<any> != <null>) ¦ (<list> == <list>) ¦ (<map> != <map>) ¦ (<scalar> == <scalar>)
        (<number> < <number>) ¦ (<number> <= <number>) ¦ (<number> > <number>) ¦ (<number> >= <number>) ¦ !<bool>
        (<bool> && <bool>) ¦ (<bool> || <bool>) ¦ (<bool> || <bool> && !<bool>) ¦ can(<any>) ¦ tobool(tostring(<bool>))
        contains(<list>, <scalar>) ¦ startswith(<string>, <string>) ¦ endswith(<string>, <string>)
        strcontains(<string>, <string>) ¦ alltrue([<bool>, <bool>]) ¦ anytrue([for k, v in <list> : <bool+>])
    """,
    "strings": """
        [<string>, <string>] ¦ split(<string>, <string>) ¦ keys(<map>) ¦ sort(<strings>) ¦ compact(<strings>)
        [for k, v in <collection> : <string+>] ¦ formatlist("%v-%v", <list>, <scalar>) ¦ toset(<strings>)
        distinct(<strings>) ¦ setunion(<strings>, <numbers>) ¦ setsubtract(<strings>, <strings>)
        setintersection(<strings>, <strings>)
    """,
    "numbers": "[<number>, <number>] ¦ [for k, v in <numbers> : <number+>] ¦ range(<index>, 4) ¦ toset(<numbers>)",
    "list": """
        <strings> ¦ <numbers> ¦ <rows> ¦ [<any>] ¦ [<any>, <any>] ¦ [<scalar>, <scalar>, <scalar>] ¦ [<list>, <list>]
        [for k, v in <collection> : <any+>] ¦ [for k, v in <collection> : v if <bool+>] ¦ <rows>[*].a ¦ <rows>.*.a
        <any>[*] ¦ <rows>[*].a[0] ¦ concat(<list>, <list>) ¦ flatten(<list>) ¦ reverse(<list>) ¦ values(<map>)
        slice(<list>, 0, <index>) ¦ tolist(<list>) ¦ toset(<list>) ¦ distinct(<list>) ¦ chunklist(<list>, <index>)
        coalescelist(<list>, <list>) ¦ setproduct(<list>, <list>) ¦ setunion(<list>, <list>)
        regexall(<pattern>, <string>) ¦ matchkeys([<any>, <any>], [<scalar>, <scalar>], <strings>)
    """,
    "rows": "[{a = <any>}, {a = <any>}] ¦ [for k, v in <collection> : {a = v, b = k}] ¦ tolist(<rows>) ¦ toset(<rows>)",
    "map": """
        {a = <any>, b = <any>} ¦ {a = <scalar>} ¦ {(<scalar>) = <any>, "c" : <scalar>} ¦ {a = <map>, b = <map>}
        {for k, v in <collection> : k => <any+>} ¦ {for k, v in <collection> : <string+> => v... if <bool+>}
        merge(<map>, <map>) ¦ merge(<rows>...) ¦ tomap(<map>) ¦ zipmap([<string>, <key>], [<any>, <any>])
        transpose({a = <strings>, b = <strings>})
    """,
    "scalar": "<string> ¦ <number> ¦ <bool>",
    "collection": "<list> ¦ <map> ¦ <strings>",
    "any": """
        <scalar> ¦ <scalar> ¦ <scalar> ¦ <list> ¦ <list> ¦ <map> ¦ <map> ¦ <null> ¦ <list>[<index>] ¦ <map>[<key>]
        <map>.a ¦ <rows>[0].a ¦ <list>[<scalar>] ¦ lookup(<map>, <key>, <any>) ¦ element(<list>, <index>)
        one(slice(<list>, 0, 1))
        coalesce(<null>, <any>) ¦ jsondecode(jsonencode(<any>)) ¦ yamldecode(yamlencode(<any>))
        regex(<pattern>, "${<string>}1a") ¦ "${<any>}"
    """,
}
_FOR_EVERY_KIND = ("(<bool> ? <KIND> : <KIND>)", "(<bool> ? <KIND> : <null>)", "try(<KIND>, <KIND>)")
_HOLE = re.compile(r"<([a-z]+)([+!]?)>")


def _choices(text):
    return re.split(r" ¦ |\n +", text.strip())


class Generator:
    """`wrappers` are forms, such as `sensitive({})`, that are put around a few of the operands."""

    def __init__(self, seed, wrappers=()):
        self._random = random.Random(seed)
        self._wrappers = wrappers

    def expression(self):
        return self._of(self._random.choice(["any", "list", "map", "scalar"]), self._random.randint(1, 4), False)

    def _of(self, kind, depth, is_in_loop):
        chance = self._random.random
        if is_in_loop and kind in ("any", "scalar", "string", "number") and chance() < 0.3:
            return self._random.choice("kvv")
        if kind in _FORMS and chance() < 0.02:
            kind = "any"
        if kind in _LEAVES and (depth <= 0 or kind not in _FORMS):
            text = self._random.choice(_choices(_LEAVES[kind]))
            text = f"({text})" if text[0].isdigit() or text[0] == "-" else text
        else:
            is_general = depth > 0 and chance() < 0.15
            form = self._random.choice(_FOR_EVERY_KIND if is_general else _choices(_FORMS[kind])).replace("KIND", kind)
            is_alias = bool(_HOLE.fullmatch(form))
            text = _HOLE.sub(lambda hole: self._fill(hole, depth - (not is_alias), is_in_loop), form)
            text = f"({text})" if form.startswith(("!", "<")) and not is_alias else text
        return self._random.choice(self._wrappers).format(text) if self._wrappers and chance() < 0.05 else text

    def _fill(self, hole, depth, is_in_loop):
        if hole[2] == "!":
            return self._random.choice(_choices(_LEAVES[hole[1]]))
        return self._of(hole[1], depth, is_in_loop or hole[2] == "+")


SENSITIVE = ("sensitive({})",)
UNKNOWNS = (f"[{{0}}][length({UNKNOWN})]", f'({UNKNOWN} == "" ? {{0}} : null)')
