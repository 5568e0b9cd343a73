"""Makes edits in either language, and reads what they have done."""

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from tests.samples import ROOT
from tests.topology.topologies import opened

STARTERS = ROOT / "resources/starters"
TYPES = {
    "vpc": ("VPC.VPC", "huaweicloud_vpc"),
    "subnet": ("VPC.Subnet", "huaweicloud_vpc_subnet"),
    "server": ("ECS.CloudServer", "huaweicloud_compute_instance"),
    "database": ("RDS.MySQL", "huaweicloud_rds_instance"),
    "disk": ("EVS.NonSharedVolume", "huaweicloud_evs_volume"),
    "pool": ("ULB.Pool", "huaweicloud_lb_pool"),
    "monitor": ("ULB.Healthmonitor", "huaweicloud_lb_monitor"),
}


def starter(name):
    return opened(STARTERS / name)


def is_terraform(model):
    return model.suffix.startswith(".tf")


def language_of(model):
    return TERRAFORM if is_terraform(model) else DEFAULT_LANGUAGE


def type_of(model, name):
    key = TYPES[name][is_terraform(model)] if name in TYPES else name
    return next(each for each in language_of(model).element_types() if each.key == key)


def committed(model, edit, saved=None, answers={}):  # noqa: B006
    transaction = model.begin(saved, answers)
    edit(transaction)
    return transaction.commit()


def added(model, name, container=None):
    """The model with a new element, and its key."""
    commit = committed(model, lambda transaction: transaction.add(type_of(model, name), container))
    return commit.model, commit.added[0]


def values_of(model, key, **inputs):
    return model.deployment(inputs, None).resources[key].values


def text_of(model):
    return "\n".join(model.texts.values())


def errors_of(model):
    return [each for each in language_of(model).checker().check(model) if each.severity == "error"]


def duplicated(model, keys=None):
    return committed(model, lambda transaction: transaction.duplicate(keys or outermost(model))).model


def outermost(model):
    return [key for key in model.graph.elements if model.graph.parent(key) is None]
