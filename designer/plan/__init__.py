"""What a blueprint would create: its functions and conditions evaluated, offline."""

from designer.plan.inputs import InputError
from designer.plan.preview import Plan, plan
from designer.plan.regions import REGIONS
from designer.secrets import MASK

__all__ = ["MASK", "REGIONS", "InputError", "Plan", "plan"]
