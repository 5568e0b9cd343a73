"""Two versions of a small Terraform site, and their difference."""

from designer.diagram.difference import Difference
from designer.languages.registry import LANGUAGES, TERRAFORM
from designer.model.protocols import Version
from designer.review.changes.reviewer import Reviewer

VPC, FRONT, BACK = "huaweicloud_vpc.main", "huaweicloud_vpc_subnet.front", "huaweicloud_vpc_subnet.back"
WEB, JOBS = "huaweicloud_compute_instance.web", "huaweicloud_compute_instance.jobs"
OPEN, SHUT = "huaweicloud_networking_secgroup.open", "huaweicloud_networking_secgroup.shut"
LOGS = "huaweicloud_obs_bucket.logs"


def block(key, *lines):
    type_name, name = key.split(".")
    return "\n".join([f'resource "{type_name}" "{name}" {{', *(f"  {line}" for line in lines), "}\n"])


def subnet(key, number):
    addresses = f'cidr = "10.0.{number}.0/24"', f'gateway_ip = "10.0.{number}.1"'
    return block(key, f'name = "net-{number}"', *addresses, f"vpc_id = {VPC}.id")


def server(key, network=FRONT, group=OPEN, name="server", count=None, zone="a"):
    lines = [
        f'name = "{name}"',
        'flavor_id = "s6.large.2"',
        f'availability_zone = "{zone}"',
        f"security_group_ids = [{group}.id]",
    ]
    if count is not None:
        lines.insert(0, f"count = {count}")
    return block(key, *lines, 'image_id = "image"', f"network {{ uuid = {network}.id }}")


BLOCKS = {
    VPC: block(VPC, 'name = "main"', 'cidr = "10.0.0.0/16"'),
    FRONT: subnet(FRONT, 1),
    BACK: subnet(BACK, 2),
    OPEN: block(OPEN, 'name = "open"'),
    SHUT: block(SHUT, 'name = "shut"'),
    WEB: server(WEB, count=2),
    JOBS: server(JOBS, BACK),
    LOGS: block(LOGS, 'bucket = "logs"'),
}


def site_text(edits=None):
    """The site, with these blocks in place of its own."""
    return "\n".join((BLOCKS | (edits or {})).values())


def site(edits=None):
    return TERRAFORM.read({"main.tf": site_text(edits)})


def moved(old, new):
    return f"moved {{\n  from = {old}\n  to = {new}\n}}\n"


def review_of(old, new):
    return Reviewer(LANGUAGES[old.language]).review(Version(old), Version(new))


def difference_of(old, new):
    review = review_of(old, new)
    return Difference(review.comparison, old, new, review.new.deployment)
