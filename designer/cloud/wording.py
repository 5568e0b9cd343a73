"""The words for statuses, events and times, which the window and the commands share. All of it is plain text."""

from datetime import UTC, datetime

from designer.cloud.records import StackEvent
from designer.i18n import tr, translatable
from designer.model.secrets import find_secrets, masked

UNTRIED = translatable("This was tested only against a stand-in for RFS, and never tried on the live service.")

# A stack and a resource share some statuses, and the empty stack's is a created resource's.
_OF_RESOURCES = {
    "CREATION_IN_PROGRESS": translatable("Creating"),
    "CREATION_COMPLETE": translatable("Created"),
    "CREATION_FAILED": translatable("Creation failed"),
    "UPDATE_IN_PROGRESS": translatable("Updating"),
    "UPDATE_COMPLETE": translatable("Updated"),
    "UPDATE_FAILED": translatable("Update failed"),
    "DELETION_IN_PROGRESS": translatable("Deleting"),
    "DELETION_COMPLETE": translatable("Deleted"),
    "DELETION_FAILED": translatable("Deletion failed"),
}
_STATUSES = {
    **_OF_RESOURCES,
    "DEPLOYMENT_IN_PROGRESS": translatable("Deploying"),
    "DEPLOYMENT_COMPLETE": translatable("Deployed"),
    "DEPLOYMENT_FAILED": translatable("Deployment failed"),
    "ROLLBACK_IN_PROGRESS": translatable("Rolling back"),
    "ROLLBACK_COMPLETE": translatable("Failed, and rolled back"),
    "ROLLBACK_FAILED": translatable("Rollback failed"),
    "DELETED": translatable("Deleted"),
    "NOT_STARTED": translatable("Not started"),
    "UNKNOWN": translatable("Outcome not known"),
    "ERROR": translatable("Error"),
    "DRIFT": translatable("Changed outside RFS"),
}


def status_text(status: str) -> str:
    """The status of a stack, a resource or an outcome, or the kind of an event. One that we do not know is RFS's."""
    return tr(_STATUSES[status]) if status in _STATUSES else plain(status)


def event_text(event: StackEvent, name: str = "") -> str:
    """One line, such as `web: Created`. `name` is the design's name for its resource."""
    message = plain(masked(event.message, find_secrets(event.message)))
    if event.kind in _OF_RESOURCES and not event.is_failure:
        message = ""  # it repeats the address and the status
    status = "" if event.kind in ("LOG", "SUMMARY") else status_text(event.kind)
    subject = plain(name or str(event.address or ""))
    return tr(": ").join(filter(None, (subject, status, message)))


def local_time(text: str) -> str:
    """A time of RFS's in the user's zone, such as `2026-10-13 14:05:09`. Any other text stays."""
    try:
        time = datetime.fromisoformat(text)
        # RFS's times are in UTC, also where they do not say so.
        return f"{time.replace(tzinfo=time.tzinfo or UTC).astimezone():%Y-%m-%d %H:%M:%S}"
    except (ValueError, OverflowError, OSError):
        return plain(text)


def plain(text: str) -> str:
    """Foreign text as one line, without control characters."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())
