"""Recognises the templates of other products, which people open by mistake."""

import re

from designer.i18n import tr
from designer.text import ReadError


def _top_level(keys: str, value: str = "") -> str:
    """A key that starts a line, or a quoted one as JSON has it."""
    return rf"""(?:(?<![^\r\n\ufeff])(?:{keys})|"(?:{keys})")[ \t]*:[ \t]*["']?{value}"""


_OURS = re.compile(_top_level("node_templates"))
_HCL = r'(?<![^\r\n\ufeff])(?:(?:resource|data|variable|provider|module|output) +"[^\r\n{]*|(?:terraform|locals) *)\{'
# The words that each pattern needs come first: finding them is much quicker than trying it.
_KINDS = (
    ("CloudFormation", ("AWSTemplateFormatVersion",), _top_level("AWSTemplateFormatVersion")),
    ("CloudFormation", ("AWS::",), _top_level("Resources")),
    ("OpenStack Heat", ("heat_template_version",), _top_level("heat_template_version")),
    ("OASIS TOSCA", ("tosca_definitions_version",), _top_level("tosca_definitions_version", "tosca_")),
    ("OASIS TOSCA", ("topology_template",), _top_level("topology_template")),
    ("Kubernetes", ("apiVersion", "kind"), _top_level("apiVersion")),
    ("Terraform", ("{",), _HCL),
    (
        "Terraform",
        ("{",),
        r'\A\ufeff?\s*\{\s*(?:"//".*\s*)?"(?:resource|data|variable|provider|module|terraform|locals)"',
    ),
)


def refuse_foreign(text: str) -> None:
    """For a text that does not parse, or has no `node_templates`. Raises ReadError at the line that gives it away."""
    if "cloud_tosca_version_1_0" in text:
        return
    for product, words, pattern in _KINDS:
        found = all(word in text for word in words) and re.search(pattern, text)
        if found and (product == "OASIS TOSCA" or not _OURS.search(text)):
            cause = tr("This is a file for {product}, not an AOS blueprint.", product=product)
            raise ReadError(cause, text, found.start())
