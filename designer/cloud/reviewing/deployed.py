"""What a stack has been deployed with: its template and its values."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from designer.cloud.calls.downloads import model_in
from designer.cloud.calls.stacks import template_of
from designer.cloud.client.connection import Connection
from designer.cloud.errors import CloudError
from designer.cloud.records import Stack
from designer.cloud.wording import status_text
from designer.i18n import tr
from designer.languages.registry import TERRAFORM, values_in
from designer.model.deployment import Deployment
from designer.model.forms import InputInfo
from designer.model.plan import InputError, LiteralText
from designer.model.protocols import Model, Version
from designer.model.secrets import find_secrets, is_secret_name
from designer.text import ReadError, walk
from designer.text.hcl.identifiers import identifier


class Value(NamedTuple):
    """The value of one variable. It may be a secret."""

    code: str  # as in `.tfvars`, or '' if it was given as a text
    data: Any

    def __repr__(self) -> str:
        return "Value()"

    @property
    def text(self) -> str:
        """As an input's field takes it. JSON serves both languages, unless Terraform would see a template in it."""
        if isinstance(self.data, str):
            return self.data
        text = json.dumps(self.data, ensure_ascii=False)
        return LiteralText(self.code if "${" in text or "%{" in text else text)


@dataclass(frozen=True, repr=False, eq=False)
class Deployed:
    """A stack's own template, with its values. Without one, `note` says why, unless the stack is empty."""

    stack: Stack
    version: Version | None = None
    deployment: Deployment | None = None  # of `version`
    values: Mapping[str, Value] = field(default_factory=dict)  # by variable name. Never show or store these
    note: str = ""

    @property
    def doubt(self) -> str:
        """A sentence, if the stack may not hold what its template describes."""
        if self.stack.is_empty or self.stack.status == "DEPLOYMENT_COMPLETE":
            return ""
        message = tr('The stack\'s status is "{status}", so it may not hold what its template describes.')
        return message.format(status=status_text(self.stack.status))

    @cached_property
    def inputs(self) -> dict[str, str]:
        """The values that are no secrets, by variable name, as a field takes them. Only the template tells which."""
        plain = {each.name for each in self.deployment.inputs if not each.is_secret} if self.deployment else set()
        texts = {name: each.text for name, each in self.values.items() if name in plain and each.data is not None}
        return {name: text for name, text in texts.items() if not self._has_secret(name, text)}

    def inputs_for(self, inputs: Iterable[InputInfo]) -> dict[str, str]:
        """`inputs` by a design's own names, such as `db-size` for `db_size`, without what it takes for a secret."""
        names = {each.name: variable_of(each.name, self.values) for each in inputs if not each.is_secret}
        return {name: self.inputs[variable] for name, variable in names.items() if variable in self.inputs}

    def _has_secret(self, name: str, text: str) -> bool:
        assert self.deployment
        keys = (step for path, _ in walk(self.values[name].data) for step in path[-1:] if isinstance(step, str))
        if is_secret_name(name) or any(map(is_secret_name, keys)):
            return True
        return bool(find_secrets(text)) or self.deployment.mask(text) != text


def deployed_of(connection: Connection, stack: Stack) -> Deployed:
    """Downloads a stack's template. `stack` must have its values, which one from a list lacks. Raises only Stopped."""
    if stack.is_empty:
        return Deployed(stack)
    try:
        return deployed_with(stack, model_in(template_of(connection, stack)))
    except CloudError as error:
        note = tr("The stack's template could not be read. {cause}", cause=error)
        return Deployed(stack, values=_values_of(stack), note=note)


def deployed_with(stack: Stack, model: Model) -> Deployed:
    """A stack with a template that has been read."""
    values = _values_of(stack)
    try:
        version = with_values(Version(model), values)
        return Deployed(stack, version, version.deployment(), values)
    except (InputError, ReadError):  # whose text may quote a value
        return Deployed(stack, values=values, note=tr("The stack's template could not be evaluated with its values."))


def with_values(version: Version, values: Mapping[str, Value]) -> Version:
    """A Terraform template with values for those of its variables that have any. Raises ReadError."""
    declared = {name: each for name, each in values.items() if version.model.declaration_named(f"var.{name}")}
    tfvars = "".join(f"{name} = {each.code}\n" for name, each in declared.items() if each.code)
    texts = {name: each.data for name, each in declared.items() if not each.code}
    return Version(version.model, texts, var_files={"stack.tfvars": tfvars, **version.var_files})


def empty_version() -> Version:
    return Version(TERRAFORM.read({"main.tf": ""}))


def variable_of(name: str, variables: Mapping[str, object]) -> str:
    """The variable for an input of either language."""
    return name if name in variables else identifier(name)


def _values_of(stack: Stack) -> dict[str, Value]:
    values = {name: Value("", text) for name, text in stack.inputs.items()}
    with suppress(ReadError):
        values |= {name: Value(*value) for name, value in values_in(stack.values).items()}
    return values
