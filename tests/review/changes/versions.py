"""Reviews of small templates."""

from designer.languages.registry import DEFAULT_LANGUAGE, TERRAFORM
from designer.model.protocols import Version
from designer.review.changes.reviewer import Reviewer
from tests.samples import VERSION_LINE


def resource(kind, name="a", /, **arguments):
    """A Terraform block. A dict is a nested block, and other values are source text."""
    return f'resource "huaweicloud_{kind}" "{name}" {_body(arguments)}'


def _body(arguments):
    lines = (
        f"{key} {_body(each)}" if isinstance(each, dict) else f"{key} = {each}\n" for key, each in arguments.items()
    )
    return "{\n" + "".join(lines) + "}\n"


def blueprint(**elements):
    """Each element is a type, a space, and its properties in flow style."""
    parts = {name: text.partition(" ") for name, text in elements.items()}
    lines = [
        f"  {name}: {{type: HuaweiCloud.{kind}, properties: {{{rest}}}}}\n" for name, (kind, _, rest) in parts.items()
    ]
    return f"{VERSION_LINE}node_templates:{'' if lines else ' {}'}\n{''.join(lines)}"


def review_of(old, new):
    language, name = (DEFAULT_LANGUAGE, "a.yaml") if old.startswith(VERSION_LINE) else (TERRAFORM, "main.tf")
    models = [language.read({name: text}) for text in (old, new)]
    return Reviewer(language).review(*map(Version, models), *map(language.checker().check, models))
