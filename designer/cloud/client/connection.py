"""Calls to one region, with the rules that all of them follow: ids, back-off, paging and lost replies."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from random import uniform
from threading import Event
from typing import TYPE_CHECKING, Any, TypeVar
from uuid import uuid4

from designer.cloud.client.account import Account
from designer.cloud.client.endpoints import Service, check_address, check_region, is_loopback
from designer.cloud.client.replies import Reply
from designer.cloud.errors import CloudError, LostReply, Stopped, Throttled, TransientError
from designer.i18n import tr
from designer.model.secrets import find_secrets, masked

if TYPE_CHECKING:
    from requests import Response

    from designer.cloud.client.sdk import Client

T = TypeVar("T")

_ATTEMPTS, _THROTTLED_ATTEMPTS = 3, 6
_FAILED_POLLS = 20  # in a row, which is some minutes without a network
_PAGE_SIZE = 1000
_MAX_DOWNLOAD = 2 * 1024 * 1024  # bytes; twice what RFS takes


class Connection:
    """One job's calls. They block, and raise CloudError, or Stopped once another thread has set `stop`.

    `mask` hides the job's own secrets in what the service says.
    """

    def __init__(self, account: Account, region: str, stop: Event | None = None, mask: Callable[[str], str] = str):
        check_region(region)
        self.account, self.region = account, region
        self.stop = stop or Event()
        self._mask = mask

    @property
    def project_id(self) -> str:
        """Looking it up is also what proves a key."""
        credentials, projects = self.account.credentials, self.account.projects
        if credentials.project_id and credentials.project_region in ("", self.region):
            return credentials.project_id
        if self.region not in projects:
            reply = self._get(self.account.client("iam", self.region, ""), "/v3/projects", {"name": self.region})
            ids = [each.required("id") for each in reply.parts("projects") if each.text("name") == self.region]
            if len(ids) != 1:
                cause = tr("The account has no project in {region}. Choose another region, or give the project's id.")
                raise CloudError(cause.format(region=self.region), request_id=reply.request_id)
            projects[self.region] = ids[0]
        return projects[self.region]

    def masked(self, text: str) -> str:
        """What the service has said, without secrets."""
        text = self._mask(text)
        return masked(text, find_secrets(text))

    def read(self, operation: str, **fields: Any) -> Reply:
        """Calls one of the SDK's operations that changes nothing."""
        client = self._client("rfs")
        return self._repeating(lambda: self._reply(partial(client.call, operation, fields)))

    def pages(self, operation: str, name: str, **fields: Any) -> Iterator[Reply]:
        """The items of the list `name`, from one page after another."""
        markers: list[str | None] = [None]
        while True:
            page = self.read(operation, marker=markers[-1], limit=_PAGE_SIZE, **fields)
            yield from page.parts(name)
            marker = page.part("page_info").text("next_marker")
            if not marker:
                return
            if marker in markers:
                raise page.unusable()
            markers.append(marker)

    def get(self, service: Service, path: str, **query: Any) -> Reply:
        """Reads from another service. `path` may have `{project_id}`."""
        return self._get(self._client(service), path, query)

    def change(
        self, operation: str, fields: Mapping[str, Any], result: Callable[[Reply], T], look: Callable[[], T | None]
    ) -> T:
        """Calls an operation that must not happen twice, and returns `result` of its reply.

        After a lost reply, `look` gives the result if the call has taken effect. Only if it has not is it repeated.
        LostReply means that it may have taken effect, and any other CloudError that it has not.
        """
        send, lost = partial(self._client("rfs").call, operation, fields), 0
        while True:
            try:
                return result(self._repeating(lambda: self._reply(send, may_be_empty=True), is_read=False))
            except LostReply:
                lost += 1
                self._pause(2 * lost)
                if (found := _looking(look)) is not None:
                    return found
                if lost == _ATTEMPTS:
                    raise
            except CloudError:
                if lost and (found := _looking(look)) is not None:  # the lost request was only slow
                    return found
                raise

    def download(self, operation: str, **fields: Any) -> bytes:
        """Calls an operation that redirects to a file, and fetches that."""
        from designer.cloud.client.sdk import fetch

        client, endpoint = self._client("rfs"), self.account.credentials.endpoint

        def attempt() -> bytes:
            response, request_id = self._send(partial(client.call, operation, fields))
            if not response.is_redirect:
                raise Reply({}, request_id).unusable()
            location = response.headers["Location"]
            check_address(location)
            if is_loopback(location) != is_loopback(endpoint):
                raise CloudError(
                    tr("The service has redirected to an address that it cannot own."), "", 0, "", request_id
                )
            return fetch(location, _MAX_DOWNLOAD, self.account.timing.timeout)

        return self._repeating(attempt)

    def wait_for(self, poll: Callable[[], T | None]) -> T:
        """Polls, less and less often, until there is a result. It outlasts a short loss of the network."""
        timing, factor, failures = self.account.timing, 1.0, 0
        while True:
            try:
                if (result := poll()) is not None:
                    return result
                failures = 0
            except TransientError:
                failures += 1
                if failures == _FAILED_POLLS:
                    raise
            self._pause(factor)
            factor = min(1.15 * factor, timing.longest_poll / timing.first_pause)

    def _client(self, service: Service) -> "Client":
        return self.account.client(service, self.region, self.project_id)

    def _get(self, client: "Client", path: str, query: Mapping[str, Any]) -> Reply:
        return self._repeating(lambda: self._reply(partial(client.get, path, query)))

    def _repeating(self, attempt: Callable[[], T], is_read: bool = True) -> T:
        """Repeats an attempt, with twice the pause each time. Only a read is repeated after a lost reply."""
        failures = 0
        while True:
            try:
                return attempt()
            except Throttled:
                if failures + 1 >= _THROTTLED_ATTEMPTS:
                    raise
            except LostReply:
                if not is_read or failures + 1 >= _ATTEMPTS:
                    raise
            self._pause(2**failures * uniform(1, 1.25))
            failures += 1

    def _reply(self, send: Callable[[str], "Response"], may_be_empty: bool = False) -> Reply:
        response, request_id = self._send(send)
        if response.status_code >= 300:
            cause = tr("The service has redirected the request. That is not followed, as the key would go along.")
            raise CloudError(cause, "", response.status_code, "", request_id)
        return Reply.parse(response.content.strip() or (b"{}" if may_be_empty else b""), request_id)

    def _send(self, send: Callable[[str], "Response"]) -> tuple["Response", str]:
        """The response, and its request id."""
        self._pause(0)
        request_id = str(uuid4())
        try:
            response = send(request_id)
        except CloudError as error:
            error.args = (self.masked(str(error)),)
            raise
        return response, response.headers.get("X-Request-Id", request_id)

    def _pause(self, factor: float) -> None:
        if self.stop.wait(factor * self.account.timing.first_pause):
            raise Stopped


def _looking(look: Callable[[], T]) -> T:
    try:
        return look()
    except CloudError as error:
        lost = LostReply(tr("The reply was lost, and whether the request was carried out is not known."), str(error))
        lost.status, lost.code, lost.request_id = error.status, error.code, error.request_id
        raise lost from None
