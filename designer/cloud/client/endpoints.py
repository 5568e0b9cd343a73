"""Where requests go, and which addresses are safe to send to."""

import re
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from designer.cloud.errors import CloudError
from designer.i18n import tr

Service = Literal["rfs", "iam", "ecs", "ims", "vpc", "rds"]

RFS_REGIONS = (  # as the SDK lists them
    *("cn-north-4", "cn-north-9", "cn-north-11", "cn-north-12", "cn-east-3", "cn-east-4", "cn-east-5"),
    *("cn-south-1", "cn-southwest-2", "cn-southwest-3"),
    *("ap-southeast-1", "ap-southeast-2", "ap-southeast-3", "ap-southeast-4", "ap-southeast-5", "my-kualalumpur-1"),
    *("me-east-1", "tr-west-1", "af-north-1", "af-south-1", "eu-west-101"),
    *("la-north-2", "la-south-2", "na-mexico-1", "sa-brazil-1"),
)
_EUROPE = "eu-west-101"  # a site of its own


def endpoint_of(service: Service, region: str) -> str:
    """The vendor's address for a service. Raises CloudError."""
    check_region(region)
    domain = "myhuaweicloud.eu" if region == _EUROPE else "myhuaweicloud.com"
    if service == "rfs" and region == _EUROPE:
        return f"https://aos.{domain}"
    return f"https://{service}.{region}.{domain}"


def check_region(region: str) -> None:
    """Raises CloudError unless it is spelt as a region is. It becomes a part of a host's name."""
    if not re.fullmatch(r"[a-z]{2,8}(-[a-z0-9]{1,20}){1,3}", region):
        raise CloudError(tr("That is not a region's id. Give one such as cn-north-4 or ap-southeast-3."))


def checked_endpoint(text: str) -> str:
    """An endpoint that the user has given, as `scheme://host[:port]`. Raises CloudError."""
    address = text.strip()
    check_address(address)
    parts = urlsplit(address)
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise CloudError(tr("An endpoint has only a scheme, a host and a port, such as https://rfs.example.com."))
    return f"{parts.scheme}://{parts.netloc.lower()}"


def check_address(address: str) -> None:
    """Raises CloudError unless it is HTTPS, or HTTP to this computer. The message never quotes it: it may be signed."""
    # URL parsers disagree about user names, backslashes and escapes in a host, so none is let through.
    found = re.fullmatch(r"(?ai:https?://([a-z0-9._-]+|\[::1\])(?::([0-9]{1,5}))?)([/?#]\S*)?", address)
    if not found or int(found[2] or 0) > 65535:
        raise CloudError(tr("The address must be https:// and a host's name, with no user name and no spaces."))
    if address.lower().startswith("http:") and not is_loopback(address):
        raise CloudError(tr("Plain HTTP would expose what is sent, so it is only for this computer. Use https://."))


def is_loopback(address: str) -> bool:
    try:
        host = urlsplit(address).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
