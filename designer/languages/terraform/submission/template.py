"""The texts that are sent, and what keeps them from being sent."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from designer.i18n import tr
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.locations import without_range
from designer.languages.terraform.package.copy import Copy
from designer.languages.terraform.package.package import adapt, notes_on_paths, placed
from designer.languages.terraform.reader import Reader
from designer.languages.terraform.submission.merging import one_text
from designer.languages.terraform.submission.secrets import secrets_in_arguments
from designer.model.export import Omission
from designer.model.findings import Severity
from designer.model.rfs_zip import rfs_contents
from designer.model.submission import MAX_INLINE_BYTES
from designer.text import Refused
from designer.text.files import Folder


class Template(NamedTuple):
    """The members of a `Submission` that have the same names."""

    texts: Mapping[str, str] = {}
    body: str = ""
    why_zip: str = ""
    obstacles: Sequence[Omission] = ()
    notes: Sequence[str] = ()


def template_of(configuration: Configuration, folder: Folder | None, secrets: Collection[str]) -> Template:
    """`secrets` are those of the inputs. Raises Refused if the files are too many or too large even for a zip."""
    copy = Copy(configuration)
    if not adapt(copy, folder):
        return Template(obstacles=copy.obstacles)
    texts = copy.texts()
    rfs_contents(texts)
    packaged = Reader().read(texts)
    obstacles, notes = list(copy.obstacles), []
    reported = {without_range(obstacle.path) for obstacle in obstacles}
    for finding in packaged.findings("rfs"):
        path = without_range(finding.path)  # the range is in the changed text
        if not finding.rule.startswith("rfs-") or path in reported:
            continue
        if finding.severity is Severity.ERROR:
            obstacles.append(Omission(path, finding.message))
        else:
            notes.append(placed(configuration, path, finding.message))
    obstacles += secrets_in_arguments(packaged.analysis, secrets)
    notes += notes_on_paths(packaged.configuration)
    try:
        return Template(texts, _body(packaged.configuration), "", obstacles, notes)
    except Refused as error:
        return Template(texts, "", str(error), obstacles, notes)


def _body(configuration: Configuration) -> str:
    body = one_text(configuration)
    if (size := len(body.encode())) > MAX_INLINE_BYTES:
        raise Refused(tr("The template has {size} bytes, and RFS takes only 51,200 as a text.", size=f"{size:,}"))
    return body
