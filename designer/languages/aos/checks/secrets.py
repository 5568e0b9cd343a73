"""Reports secrets that are stored in the file. No message quotes one."""

from collections.abc import Iterable
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint.secret_sites import SecretSite
from designer.languages.aos.blueprint.secrets import literals_in
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import CheckContext, short_label
from designer.model.schema import UNSET
from designer.text import KeyPath, is_scalar


def check_secrets(context: CheckContext, sites: Iterable[SecretSite], written: Any, path: KeyPath) -> None:
    """Checks an element's properties or an output's value. `sites` are the places in it that take a secret."""
    reported = {finding.path for finding in context.result.findings if finding.rule == "password-needs-input"}
    for site in sites:
        if site.span is None and site.path not in reported:
            for literal_path, _ in literals_in(site.written, site.path):
                fix = fixes.make_password_input(literal_path)
                context.report("literal-password", _hardcoded_message(literal_path), literal_path, fix)
    check_embedded_secrets(context, written, path)


def check_embedded_secrets(context: CheckContext, written: Any, path: KeyPath) -> None:
    """Reports secrets inside scripts, URLs and other text."""
    for text_path, text, spans in context.secrets.texts_with_secrets(written, path):
        name = short_label(text_path)
        if "\n" in text.strip() and spans != [(0, len(text.strip()))]:
            line = text.count("\n", 0, spans[0][0]) + 1
            message = tr("{name} contains a secret on its line {line}. Use a password input.", name=name, line=line)
        else:
            message = tr("{name} contains a secret. Use a password input.", name=name)
        context.report("literal-password", message, text_path)


def check_mapping_secret(context: CheckContext, value: Any, path: KeyPath) -> None:
    """Checks one value of a mapping. One that is read into a secret property is reported there instead."""
    name, row, key = map(str, path[1:])
    if not context.secrets.is_secret_cell(name, row, key):
        check_embedded_secrets(context, value, path)
    elif is_scalar(value) and value not in ("", UNSET) and not context.secrets.is_read_as_secret(name, row, key):
        context.report("literal-password", _hardcoded_message(path), path)


def _hardcoded_message(path: KeyPath) -> str:
    return tr("{name} is a secret, but it is stored in the file. Use a password input.", name=short_label(path))
