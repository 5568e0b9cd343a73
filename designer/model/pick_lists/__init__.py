"""What the pick-lists of flavors, zones, regions, images, disk types and networks offer, in both languages."""

from designer.model.pick_lists.account import has_account
from designer.model.pick_lists.account_choices import Place, public_images
from designer.model.pick_lists.choices import UsedValues, choice_for, for_standby, pick_list
from designer.model.pick_lists.inputs import with_pick_lists
from designer.model.pick_lists.subjects import (
    IPV4_SUBNET,
    SUBNET,
    VPC,
    Subject,
    input_subject,
    network_subject,
    property_subject,
)

__all__ = [
    "IPV4_SUBNET",
    "SUBNET",
    "VPC",
    "Place",
    "Subject",
    "UsedValues",
    "choice_for",
    "for_standby",
    "has_account",
    "input_subject",
    "network_subject",
    "pick_list",
    "property_subject",
    "public_images",
    "with_pick_lists",
]
