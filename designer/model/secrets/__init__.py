"""Secret detection by name and inside text, for any template language."""

from designer.model.secrets.encoding import decode_base64
from designer.model.secrets.given import GivenSecrets
from designer.model.secrets.known import KnownSecrets
from designer.model.secrets.names import is_secret_in_group, is_secret_name
from designer.model.secrets.scanner import UNKNOWN_PART, find_secrets
from designer.model.secrets.spans import MASK, Span, masked, merged
from designer.model.secrets.values import is_distinctive

__all__ = [
    "MASK",
    "UNKNOWN_PART",
    "GivenSecrets",
    "KnownSecrets",
    "Span",
    "decode_base64",
    "find_secrets",
    "is_distinctive",
    "is_secret_in_group",
    "is_secret_name",
    "masked",
    "merged",
]
