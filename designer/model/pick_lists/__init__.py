"""What the pick-lists of flavors, zones, regions, images and disk types offer, in both languages."""

from designer.model.pick_lists.choices import UsedValues, choice_for, for_standby, pick_list, with_pick_lists
from designer.model.pick_lists.subjects import Subject, input_subject, property_subject

__all__ = [
    "Subject",
    "UsedValues",
    "choice_for",
    "for_standby",
    "input_subject",
    "pick_list",
    "property_subject",
    "with_pick_lists",
]
