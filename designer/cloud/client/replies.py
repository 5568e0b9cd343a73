"""A reply's JSON, whose fields are checked as they are read."""

import json
import re
from decimal import Decimal
from typing import Any

from designer.cloud.errors import LostReply
from designer.i18n import tr

_MAX_NUMBER = 10**15  # far past any count or price, and within what Decimal can round


class Reply:
    """A JSON object. A field that is absent is empty, and one of another type raises LostReply."""

    def __init__(self, data: Any, request_id: str) -> None:
        self.request_id = request_id
        if not isinstance(data, dict):
            raise self.unusable()
        self.data: dict[str, Any] = data

    @classmethod
    def parse(cls, content: bytes, request_id: str) -> "Reply":
        try:
            data = json.loads(content, parse_float=Decimal)
        except (ValueError, RecursionError):
            data = None
        return cls(data, request_id)

    def text(self, name: str) -> str:
        value = self._field(name, str, int, Decimal)
        return "" if value is None else str(value)

    def required(self, name: str) -> str:
        if value := self.text(name):
            return value
        raise self.unusable()

    def flag(self, name: str) -> bool:
        return bool(self._field(name, bool))

    def number(self, name: str) -> Decimal | None:
        value = self._field(name, int, Decimal)
        if value is not None and abs(value) > _MAX_NUMBER:
            raise self.unusable()
        return None if value is None else Decimal(value)

    def part(self, name: str) -> "Reply":
        return Reply(self._field(name, dict) or {}, self.request_id)

    def parts(self, name: str) -> list["Reply"]:
        return [Reply(each, self.request_id) for each in self._field(name, list) or ()]

    def unusable(self) -> LostReply:
        cause = tr("The reply is not the service's. A proxy or a sign-in page may have answered in its place.")
        return LostReply(cause, request_id=self.request_id)

    def _field(self, name: str, *types: type) -> Any:
        value = self.data.get(name)
        if value is not None and not isinstance(value, types):
            raise self.unusable()
        return value


def error_in(content: bytes) -> tuple[str, str]:
    """The code and the message of an error. Each service has its own shape, and a gateway may send a page."""
    try:
        body = json.loads(content)
    except (ValueError, RecursionError):
        return "", ""
    for each in (body, *body.values()) if isinstance(body, dict) else ():
        if isinstance(each, dict) and (message := each.get("error_msg") or each.get("message")):
            # A gateway quotes the request that it could not verify, with its token.
            message = re.split(r"(?i)\W*canonical.?request", str(message))[0]
            return str(each.get("error_code") or each.get("code") or ""), message
    return "", ""
