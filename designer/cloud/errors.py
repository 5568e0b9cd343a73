"""The errors of a call to the cloud. None holds a key or a signed address."""

from designer.i18n import tr, translatable

_WRONG_STATE = translatable("The stack is busy, or in a state that does not allow this. Try again once it is idle.")
# RFS asks for these to be repeated later: too many stacks or plans are being created, or another request is at work.
_TRY_LATER = ("RF.10012540", "RF.10012541", "RF.10013503")
_TOO_MANY = translatable("The cloud is refusing requests because there are too many. Try again later.")
_CAUSES = {
    "RF.10011015": translatable("The stack was deleted, and another one now has its name."),
    "RF.10011051": translatable("RFS has refused the inputs."),
    "RF.10011073": translatable("RFS has refused the template."),
    "RF.10011074": translatable("RFS has refused the template."),
    "RF.10012507": translatable("The key's user has no permission for this."),
    "RF.10012538": translatable("The account has as many stacks as it may. Delete one first."),
    "RF.10012543": translatable("The plan has been applied already, or is not ready. Look at the stack's events."),
    "RF.10012545": translatable("The plan is stale: the stack has been deployed since it was made. Make a new plan."),
    "RF.10013001": translatable("There is no such stack in this region."),
    "RF.10013023": translatable("The stack has no template, because nothing has been deployed to it."),
    **dict.fromkeys(("RF.10011018", "RF.10013002"), translatable("The plan no longer exists. Make a new plan.")),
    **dict.fromkeys(("RF.10012519", "RF.10012542", "RF.10012544", "RF.10013503"), _WRONG_STATE),
    **dict.fromkeys(("RF.10012540", "RF.10012541"), _TOO_MANY),
}
_CAUSES_BY_STATUS = {
    401: translatable("The cloud has refused the key. Check the key, its token and project, and the computer's clock."),
    404: translatable("It was not found."),
    429: _TOO_MANY,
}


class CloudError(Exception):
    """A call has failed. Its text has the cause, what the service said, and the request id."""

    def __init__(self, cause: str, detail: str = "", status: int = 0, code: str = "", request_id: str = "") -> None:
        facts = [f"HTTP {status}" if status else "", code, tr("request id {id}", id=request_id) if request_id else ""]
        in_brackets = f"({', '.join(filter(None, facts))})" if any(facts) else ""
        super().__init__(" ".join(filter(None, (cause, detail, in_brackets))))
        self.cause, self.status, self.code, self.request_id = cause, status, code, request_id


class TransientError(CloudError):
    """A failure that says nothing about the request itself, so a later one may succeed."""


class Unreachable(TransientError):
    """No connection was made, so the request was not carried out."""


class Throttled(TransientError):
    """There were too many requests at once, and this one was not carried out."""


class LostReply(TransientError):
    """There was no usable reply, so the request may have been carried out or not."""


class PlanFailed(CloudError):
    """RFS could not make a plan. `message` is what it said, which may name a resource or a line."""

    def __init__(self, message: str, request_id: str) -> None:
        super().__init__(tr("RFS could not make a plan."), message, request_id=request_id)
        self.message = message


class Stopped(Exception):
    """The caller has stopped waiting. What the cloud has begun goes on."""


def error_for(status: int, code: str, message: str, request_id: str) -> CloudError:
    """The error for a reply with a status of 400 or more."""
    if status >= 500:
        return LostReply(tr("The service has failed."), message, status, code, request_id)
    cause = _CAUSES.get(code) or _CAUSES_BY_STATUS.get(status)
    kind = Throttled if status == 429 or code in _TRY_LATER else CloudError
    return kind(tr(cause) if cause else tr("The cloud has refused the request."), message, status, code, request_id)
