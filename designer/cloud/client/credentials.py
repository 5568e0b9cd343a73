"""An access key, and how it is read from the environment. The SDK's own chain of sources is never used."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from designer.cloud.client.endpoints import checked_endpoint
from designer.cloud.errors import CloudError
from designer.i18n import tr

_FAMILIES = (  # the variables for the key, the secret, the token and the project
    ("HW_ACCESS_KEY", "HW_SECRET_KEY", "HW_SECURITY_TOKEN", "HW_PROJECT_ID"),
    tuple(f"HUAWEICLOUD_SDK_{name}" for name in ("AK", "SK", "SECURITY_TOKEN", "PROJECT_ID")),
)


@dataclass(frozen=True)
class Credentials:
    """An access key, with where it may be sent. Make one with `checked_credentials`."""

    access_key: str = field(repr=False)
    secret_key: str = field(repr=False)
    token: str = field(default="", repr=False)
    endpoint: str = ""  # in place of all the vendor's addresses
    project_id: str = ""  # in place of the one that is looked up
    project_region: str = ""  # the region of `project_id`, or '' if that is for whichever is used


def checked_credentials(
    access_key: str,
    secret_key: str,
    token: str = "",
    endpoint: str = "",
    project_id: str = "",
    project_region: str = "",
) -> Credentials:
    """Credentials from typed or pasted texts. Raises CloudError, which never quotes them."""
    access_key, secret_key, token, project_id = (text.strip() for text in (access_key, secret_key, token, project_id))
    if not access_key or not secret_key:  # the SDK would ask the metadata address for a key
        raise CloudError(tr("Both the access key and the secret key are needed."))
    for title, text in (tr("The access key"), access_key), (tr("The secret key"), secret_key), (tr("The token"), token):
        if not re.fullmatch(r"[!#-&(-~]*", text):
            message = tr("{what} has a space, a quote or another character that no key has. Copy it again.", what=title)
            raise CloudError(message)
    if not re.fullmatch(r"[A-Za-z0-9-]*", project_id):
        raise CloudError(tr("A project's id has only letters and digits. Copy it from My Credentials in the console."))
    endpoint = checked_endpoint(endpoint) if endpoint.strip() else ""
    return Credentials(access_key, secret_key, token, endpoint, project_id, project_region.strip())


def from_environment(endpoint: str = "", variables: Mapping[str, str] = os.environ) -> Credentials | None:
    """The key of the first family of variables that has one. Families are never mixed. Raises CloudError."""
    for names in _FAMILIES:
        access_key, secret_key, token, project_id = (variables.get(name, "").strip() for name in names)
        if access_key and secret_key:
            endpoint = endpoint or default_endpoint(variables)
            return checked_credentials(access_key, secret_key, token, endpoint, project_id, default_region(variables))
        if access_key or secret_key:
            given, missing = names[:2] if access_key else (names[1], names[0])
            raise CloudError(tr("{given} is set, but {missing} is not. Set both.", given=given, missing=missing))
    return None


def default_region(variables: Mapping[str, str] = os.environ) -> str:
    return variables.get("HW_REGION_NAME", "").strip()


def default_endpoint(variables: Mapping[str, str] = os.environ) -> str:
    return variables.get("AOS_DESIGNER_ENDPOINT", "").strip()
