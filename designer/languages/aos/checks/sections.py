"""The top level of a blueprint, and its maps, conditions, outputs and names."""

import re
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint import SECTION_OF, VERSIONS, call_of, references_in
from designer.languages.aos.blueprint.secret_sites import output_sites
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.calls import check_failed_call, check_untyped
from designer.languages.aos.checks.context import Scope, label
from designer.languages.aos.checks.references import check_references
from designer.languages.aos.checks.secrets import check_cell, check_secrets, check_texts
from designer.text import KeyPath, is_scalar, to_text, walk

_VERSION = "tosca_definitions_version"
_SECTIONS = (_VERSION, "description", *SECTION_OF.values(), "metadata")
_MOST_ENTRIES = {"inputs": 60, "mappings": 10}
_LONGEST_NAMES = {"node_templates": 48, "policies": 48, "inputs": 20, "outputs": 20}
_LOWER_NAME, _MIXED_NAME = re.compile("[a-z0-9-]+"), re.compile("[A-Za-z0-9-]+")


def check_top_level(scope: Scope) -> None:
    data = scope.blueprint.data
    scope.expect_keys(data, _SECTIONS, ())
    _check_version(scope, data.get(_VERSION))
    check_length(scope, data, "description", 1024, ())
    if data.get("node_templates") is None:
        message = tr("A blueprint needs the section node_templates, which holds its elements. Add it.")
        scope.report("missing-section", message, ("node_templates",))
    for section in SECTION_OF.values():
        most = _MOST_ENTRIES.get(section)
        if scope.expect(dict, data.get(section), (section,)) and most and len(data[section]) > most:
            message = tr("AOS takes at most {most} entries under {section}, and there are {count}.")
            scope.report("limit", message.format(most=most, section=section, count=len(data[section])), (section,))
    for path in scope.blueprint.source.repeated_keys:
        message = tr("{name} is written twice, and only the last counts. Remove or rename one.", name=path[-1])
        is_a_name = len(path) == 2 and path[0] in SECTION_OF.values() and path[0] != "inputs"
        scope.report("duplicate-key", message, path, certain=is_a_name)


def check_name(scope: Scope, path: KeyPath) -> None:
    name, longest = str(path[-1]), _LONGEST_NAMES.get(str(path[0]))
    if (_LOWER_NAME if longest else _MIXED_NAME).fullmatch(name) and len(name) <= (longest or 64):
        return
    if path[0] == "inputs" and "_" in name:
        scope.verdict.facts.add(("names", "element"))
        if name.partition("_")[0] in scope.blueprint.elements:
            return  # the console itself names inputs <element>_<property>
    message = tr("{name} breaks the documented rule for its name: at most {count} of {characters}.")
    scope.report(
        "name-style",
        message.format(name=name, count=longest or 64, characters="A-Z, " * (not longest) + "a-z, 0-9, -"),
        path,
    )


def check_map(scope: Scope, written: Any, path: KeyPath) -> None:
    if check_no_calls(scope, written, path) or not scope.expect(dict, written, path):
        return
    for row, cells in written.items():
        check_name(scope, (*path, row))
        for key, value in cells.items() if scope.expect(dict, cells, (*path, row)) else ():
            check_name(scope, (*path, row, key))
            if not is_scalar(value):
                scope.report("wrong-shape", tr("A map's value is text or a number."), (*path, row, key))
            check_cell(scope, value, (*path, row, key))


def check_condition(scope: Scope, written: Any, path: KeyPath) -> None:
    call = call_of(written)
    is_misspelled = call is None and isinstance(written, dict) and check_failed_call(scope, written, path, True)
    if not is_misspelled:
        if not (call and call.name.startswith("cond_")):
            message = tr("A condition is one call of cond_eq, cond_not, cond_and, cond_or or cond_if.")
            scope.report("wrong-shape", message, path, certain=not (call or isinstance(written, bool)))
        check_untyped(scope, written, path)
        check_texts(scope, written, path)
    check_references(scope, references_in(written, path))


def check_output(scope: Scope, written: Any, path: KeyPath) -> None:
    if not scope.expect(dict, {} if written is None else written, path):
        return
    written = written or {}
    if written.get("value") is None:
        scope.report("missing-key", tr("The output {name} needs a value. Put it under value.", name=path[1]), path)
    if not call_of(written):
        scope.expect_keys(written, ("value", "description"), path)
    check_length(scope, written, "description", 255, path)
    check_untyped(scope, written.get("value"), (*path, "value"))
    check_secrets(scope, output_sites(str(path[1]), written), written.get("value"), (*path, "value"))
    check_references(scope, references_in(written, path))


def check_length(scope: Scope, data: dict[str, Any], key: str, most: int, path: KeyPath) -> None:
    text, path = data.get(key), (*path, key)
    if isinstance(text, dict | list):
        scope.report("wrong-shape", tr("{name} must be text.", name=label(path)), path)
    elif len(to_text(text)) > most:
        message = tr("{name} has more than {most} characters. Shorten it.", name=label(path), most=most)
        scope.report("limit", message, path)


def check_no_calls(scope: Scope, written: Any, path: KeyPath) -> bool:
    """Whether there is one."""
    at = next((at for at, value in walk(written, path) if call_of(value)), None)
    if at:
        message = tr("AOS evaluates no function under {section}. Write the value out.", section=path[0])
        scope.report("function-placement", message, at)
    return bool(at)


def _check_version(scope: Scope, version: Any) -> None:
    if to_text(version) in VERSIONS:
        return
    right = next(name for name, prefix in VERSIONS.items() if prefix == scope.blueprint.prefix)
    message = tr("The version line is missing.") if version is None else tr("This version is not known.")
    line = f"{_VERSION}: {right}"
    fix = fixes.setting(tr("Write the version line"), (_VERSION,), right)
    certain = version != "fusionstage_tosca_version_2_1"  # the upload API names it, and nothing describes it
    scope.report("version", f"{message} {tr('Write {line}', line=line)}", (_VERSION,), fix, certain)
