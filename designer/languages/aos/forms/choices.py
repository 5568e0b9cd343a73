"""The choices of a field."""

import re

from designer.i18n import tr
from designer.languages.aos import edits
from designer.languages.aos.blueprint import GET_INPUT, call_of
from designer.languages.aos.blueprint.labels import last_key
from designer.languages.aos.blueprint.secrets import secrets_of
from designer.languages.aos.forms.site import ValueSite
from designer.languages.aos.hints.pick_lists import default_of, network_at, subject_of_input, value_choices
from designer.model.findings import Edit
from designer.model.forms import Choice
from designer.model.pick_lists import Subject, has_account
from designer.text import KeyPath

_NAME = re.compile(r"[^\W\d][\w-]*|HuaweiCloud\.\w*")
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def literal_choices(site: ValueSite) -> list[Choice]:
    """The choices of a line that holds a plain value or a name. A pick-list starts with the inputs that fit."""
    subject = _subject(site)
    if subject is None:
        return [Choice(text) for text in site.choices()]
    inputs = _inputs(site, subject) if site.takes_functions else []
    calls = [each._replace(edit=_setter(site.path, {GET_INPUT: each.text})) for each in inputs]
    links = [Choice(name) for name in site.choices()] if site.takes_link else []
    values, names = value_choices(site.blueprint, site.path, site.schema), {each.text for each in links}
    # Typing a key pair's name would link to an element of that name.
    values = [each._replace(edit=_setter(site.path, each.text)) if each.text in names else each for each in values]
    return [*links, *calls, *values]


def name_choices(site: ValueSite, argument: ValueSite) -> list[Choice]:
    """The choices of a line that holds a call's only `argument`. In a pick-list, a plain value can replace an input."""
    names, call = argument.choices(), call_of(site.value)
    subject, is_input = _subject(site), call is not None and call.name == GET_INPUT
    if subject is None or not (is_input or has_account()):
        return [Choice(name) for name in names]
    values = value_choices(site.blueprint, site.path, site.schema)
    values = [each._replace(edit=_setter(site.path, each.text)) for each in values]
    if not is_input:
        return [*map(Choice, names), *values]
    inputs = {each.text: each for each in _inputs(site, subject)}
    return [*inputs.values(), *values, *(Choice(name, tr("input")) for name in names if name not in inputs)]


def is_plain_value(site: ValueSite, argument: ValueSite, text: str) -> bool:
    """Whether a text that is typed over a call's only `argument` is a value, as `3` is, rather than another name."""
    names = argument.choices()
    if text.strip() in names:
        return False
    if _ID.fullmatch(text):
        return True
    if argument.role != "input":
        return False
    if site.subject and argument.value in names:  # otherwise the user is naming an input that is yet to be declared
        return True
    return not _NAME.fullmatch(text.strip()) or text in site.choices()


def _subject(site: ValueSite) -> Subject | None:
    return site.subject or (site.network if has_account() else None)


def _inputs(site: ValueSite, subject: Subject) -> list[Choice]:
    blueprint = site.blueprint
    if site.subject:
        names = [name for name in blueprint.inputs if subject_of_input(blueprint, name) == subject]
    else:
        names = [name for name in blueprint.inputs if network_at(blueprint, ("inputs", name, "default")) == subject]
    defaults = {name: secrets_of(blueprint).redacted(default_of(blueprint, name)) for name in names}
    return [Choice(name, " · ".join(filter(None, [tr("input"), default]))) for name, default in defaults.items()]


def _setter(path: KeyPath, value: object) -> Edit:
    return Edit(tr("Set {name}", name=last_key(path)), edits.set_value, (path, value))
