"""The differences between our plan and OpenTofu's: in the instances, and in their values."""

import gzip
import json
import re
from collections import Counter
from functools import cache

from designer.model.plan import Placeholder
from designer.model.secrets.spans import MASK
from tests.samples import SHARED

_STEP = re.compile(r'([^.\[]+)(\[(?:"(?:\\.|[^"\\])*"|[^\]]*)\])?')  # a name in an address, and its key
_KEY = r'\[(?:\d+|"(?:\\.|[^"\\])*")\]'
_ABSENT = object()
_KNOWN_TO_THEM = "values: unknown to us, known to OpenTofu"


def plan_differences(plan, theirs, counts, may_know_more):
    """A sentence for each difference. The values are never quoted.

    `theirs` has the planned values by address. `may_know_more` tells whether OpenTofu can know more of one than we can.
    """
    unlisted, undecided = set(theirs), set(plan.undecided)
    records = [record for wave in plan.waves for record in wave]
    for name, times in Counter(record["name"] for record in records).items():
        if times > 1:
            yield f"{name}: we list it {times} times"
    for name in plan.undecided:
        addresses = _instances_within(name, theirs)
        unlisted -= set(addresses)
        if may_know_more(name):
            counts["plan: blocks whose instances depend on the cloud"] += 1
        else:
            yield f"{name}: we leave its instances undecided, and it depends on no data source"
    for record in records:
        name = record["name"]
        if not is_managed_resource(name):
            continue
        if name in undecided:
            addresses = _instances_within(name, theirs)
        elif name in theirs:
            addresses = [name]
            counts["plan: instances that both list"] += 1
        else:
            addresses = []
            yield f"{name}: only we list it"
        unlisted -= set(addresses)
        for address in addresses:
            spec = {"block": _attributes_of(record["type"])}
            before = counts[_KNOWN_TO_THEM]
            yield from _differences(address, record["properties"], theirs[address], spec, counts)
            if counts[_KNOWN_TO_THEM] > before and not may_know_more(name):
                yield f"{address}: we leave a value unknown, and it depends on no data source"
    yield from (f"{address}: only OpenTofu lists it" for address in sorted(unlisted))


def is_managed_resource(address):
    names = [name for name, _ in _STEP.findall(address)]
    while names[:1] == ["module"]:
        del names[:2]
    return len(names) == 2 and names[0] != "data"


def _instances_within(name, addresses):
    """The addresses that an undecided resource or module stands for. A key that it lacks matches any key."""
    steps = [
        re.escape(step + key) if re.fullmatch(_KEY, key) else f"{re.escape(step)}(?:{_KEY})?"
        for step, key in _STEP.findall(name)
    ]
    return [address for address in addresses if re.match(r"\.".join(steps) + r"(\.|$)", address)]


@cache
def _resources():
    return json.loads(gzip.decompress((SHARED / "terraform/provider-schema.json.gz").read_bytes()))["resources"]


def _attributes_of(type_name):
    attributes = _resources().get(type_name, {}).get("attributes", {})
    return {"timeouts": {"type": "single", "block": {}}, **attributes}


def _differences(path, ours, theirs, spec, counts):
    if spec.get("type") == "single" and isinstance(ours, list) and len(ours) == 1:
        ours = ours[0]
    if isinstance(ours, Placeholder):
        counts["values: unknown to us" if _is_from_the_cloud(theirs) else _KNOWN_TO_THEM] += 1
    elif isinstance(ours, str) and MASK in ours and _fits_around_masks(ours, theirs):
        counts["values: masked"] += 1
    elif isinstance(ours, dict) and isinstance(theirs, dict):
        yield from _object_differences(path, ours, theirs, spec, counts)
    elif isinstance(ours, list) and isinstance(theirs, list) and spec.get("type") == "set":
        yield from _set_differences(path, ours, theirs, spec, counts)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from _differences(f"{path}[{index}]", *pair, _item_spec(spec), counts)
    elif _are_equal(ours, theirs):
        counts["values: equal"] += 1
    elif (kind := _describe(ours)) == _describe(theirs):
        yield f"{path}: we state {kind}, and OpenTofu has another"
    else:
        yield f"{path}: we state {kind}, and OpenTofu has {_describe(theirs)}"


def _object_differences(path, ours, theirs, spec, counts):
    if any(MASK in key for key in ours):
        counts["values: masked"] += 1
        return
    for key in sorted(ours.keys() | theirs.keys()):
        inner = spec.get("block", {}).get(key, {})
        is_unset = theirs.get(key) is None or (theirs[key] == [] and "block" in inner)
        if key in ours or not is_unset:
            label = f"{path}.{key}" if "block" in spec else f"{path}[...]"  # a map's key may be a secret
            yield from _differences(label, ours.get(key, _ABSENT), theirs.get(key, _ABSENT), inner, counts)


def _set_differences(path, ours, theirs, spec, counts):
    """Items need not pair off one to one, because those that differ only in made-up values merge in OpenTofu's set."""
    matched = set()
    for index, item in enumerate(ours):
        trials = []
        for other in theirs or [_ABSENT]:
            tally = Counter()
            trials.append((list(_differences(f"{path}[{index}]", item, other, _item_spec(spec), tally)), tally))
        differences, tally = min(trials, key=lambda trial: len(trial[0]))
        matched |= {number for number, trial in enumerate(trials) if trial[0] == differences}
        counts.update(tally)
        yield from differences
    is_open = any(isinstance(item, Placeholder) for item in ours)
    has_repeats = len(ours) > len(theirs) and not _is_from_the_cloud(theirs) and not is_open
    if len(matched) < len(theirs) or len(ours) < len(theirs) or has_repeats:
        yield f"{path}: our set of {len(ours)} is not OpenTofu's set of {len(theirs)}"


def _item_spec(spec):
    return {key: value for key, value in spec.items() if key == "block"}


def _is_from_the_cloud(theirs):
    return theirs is _ABSENT or theirs is None or bool(re.search("<cloud>|7777", json.dumps(theirs)))


def _fits_around_masks(ours, theirs):
    pattern = ".*".join(map(re.escape, ours.replace(f'"{MASK}"', MASK).split(MASK)))
    return ours == MASK or (isinstance(theirs, str) and re.fullmatch(pattern, theirs, re.DOTALL))


def _are_equal(ours, theirs):
    if _describe(ours) == _describe(theirs) == "a number" and float in (type(ours), type(theirs)):
        return float(ours) == float(theirs)
    return type(ours) is type(theirs) and ours == theirs


def _describe(value):
    if value is _ABSENT:
        return "nothing"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if value == 7777 or (isinstance(value, str) and "<cloud>" in value):
        return "a value from the cloud"
    kinds = {type(None): "null", bool: "a bool", int: "a number", float: "a number", str: "a string", dict: "an object"}
    return kinds.get(type(value), type(value).__name__)
