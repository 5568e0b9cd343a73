"""Helpers for the tests of comparisons."""

import json
import re

from designer.languages.registry import LANGUAGES
from designer.model.changes import Action
from designer.model.protocols import Version
from tests.terraform.compare import oracle
from tests.terraform.samples import model_of, texts_of, write_files

_MODULES = re.compile(r"module\.[^.]+\.")
_ACTIONS = {("delete", "create"): "replace", ("create", "delete"): "replace"}


def compared(old, new, inputs=None, region=None):
    versions = (Version(model, inputs or {}, region) for model in (old, new))
    return LANGUAGES[new.language].compare(*versions)


def files_of(files):
    """Terraform files, in which `hw_` is short for the provider's prefix."""
    return {name: text.replace("hw_", "huaweicloud_") for name, text in texts_of(files).items()}


def terraform_changes(old, new, **inputs):
    """The changes between two configurations, by name without the provider's prefix."""
    changes = compared(model_of(files_of(old)), model_of(files_of(new)), inputs).changes
    return {change.name.replace("huaweicloud_", ""): change for change in changes}


def instance_actions(comparison):
    """The action of each Terraform instance, as `plan-offline` can tell it: a mere move is no action."""
    pairs = []
    for change in comparison.changes:
        is_terraform = "." not in change.type_name
        pairs += (
            [(change.name, change.action)] if is_terraform else [(each.address, each.action) for each in change.parts]
        )
    return _comparable((address, str(action)) for address, action in pairs if action is not Action.RENAME)


def planned_actions(folder, old, new, inputs):
    """OpenTofu's action for each instance that changes, or its errors as a text."""
    arguments = [f"{name}={value}" for name, value in inputs.items()]
    answer = oracle.run_tool(write_files(folder / "new", new), ["--from", write_files(folder / "old", old), *arguments])
    if answer.status:
        return answer.errors or "failed"
    actions = {address: _ACTIONS.get(tuple(each), each[0]) for address, each in json.loads(answer.output).items()}
    return _comparable((address, action) for address, action in actions.items() if action != "no-op")


def _comparable(pairs):
    """In a module that has moved, OpenTofu names a deleted instance by its new address, and we by its old one."""
    return sorted((_MODULES.sub("", address) if action == "delete" else address, action) for address, action in pairs)
