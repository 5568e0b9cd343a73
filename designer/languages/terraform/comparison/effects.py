"""What a change of one argument does to a resource."""

from enum import IntEnum

from designer.languages.terraform.schema import Argument, ResourceType
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.schema.naming import provider_of


class Effect(IntEnum):
    """The members are in order, the mildest first."""

    NONE = 0  # it is ignored, or is no longer set and the cloud keeps its value
    UPDATE = 1
    UNKNOWN = 2
    NON_UPDATABLE = 3  # the plan fails, unless `enable_force_new` makes it a replacement
    FORCE_NEW = 4


# Of the usual helpers from other providers, the arguments that are updated in place. Any other replaces them.
_UPDATABLE = {
    "terraform_data": ("input",),
    "null_resource": (),
    "local_file": (),
    "local_sensitive_file": (),
    "tls_private_key": (),
    "time_sleep": ("create_duration", "destroy_duration"),
    "time_static": (),
}


def fixed_effect(resource_type: ResourceType, name: str) -> Effect | None:
    """The effect of a top-level argument. None if the schema tells, which only the Huawei Cloud provider's does."""
    provider = provider_of(resource_type.key)
    if provider == PROVIDER_NAME and resource_type.schema:
        return None
    if provider == "random" or resource_type.key in _UPDATABLE:
        return Effect.UPDATE if name in _UPDATABLE.get(resource_type.key, ()) else Effect.FORCE_NEW
    return Effect.UNKNOWN


def effect_of(argument: Argument) -> Effect:
    if argument.forces_replacement:
        return Effect.FORCE_NEW
    return Effect.NON_UPDATABLE if argument.is_non_updatable else Effect.UPDATE
