"""Secrets that are written in the file."""

from collections.abc import Iterable
from typing import Any

from designer.i18n import tr
from designer.languages.aos.blueprint.secret_sites import Site
from designer.languages.aos.blueprint.secrets import literals_in
from designer.languages.aos.checks import fixes
from designer.languages.aos.checks.context import Scope, label
from designer.model.schema import UNSET
from designer.text import KeyPath, is_scalar


def check_secrets(scope: Scope, sites: Iterable[Site], written: Any, path: KeyPath) -> None:
    """For an element's properties or an output's value, with the `sites` that were found in it."""
    refused = {finding.path for finding in scope.verdict.findings if finding.rule == "password-needs-input"}
    for site in sites:
        if site.span is None and site.path not in refused:
            for at, _ in literals_in(site.written, site.path):
                scope.report("literal-password", _written_in_file(at), at, fixes.moving_password(at))
    check_texts(scope, written, path)


def check_texts(scope: Scope, written: Any, path: KeyPath) -> None:
    """Secrets inside scripts, URLs and other text. No message quotes one."""
    for at, text, spans in scope.secrets.texts_with_secrets(written, path):
        if "\n" in text.strip() and spans != [(0, len(text.strip()))]:
            message = tr("{name} has a secret in line {line} of its text. Pass it in from a password input.")
        else:
            message = tr("{name} has a secret in its text. Pass it in from a password input.")
        scope.report("literal-password", message.format(name=label(at), line=text.count("\n", 0, spans[0][0]) + 1), at)


def check_cell(scope: Scope, value: Any, path: KeyPath) -> None:
    """A value that is read into a secret place is reported there."""
    name, row, key = map(str, path[1:])
    if not scope.secrets.has_cell(name, row, key):
        check_texts(scope, value, path)
    elif is_scalar(value) and value not in ("", UNSET) and not scope.secrets.is_read_as_secret(name, row, key):
        scope.report("literal-password", _written_in_file(path), path)


def _written_in_file(path: KeyPath) -> str:
    return tr("{name} is a secret, and it is written in the file. Ask for it with a password input.", name=label(path))
