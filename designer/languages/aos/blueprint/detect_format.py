"""Recognises the templates of other products, which people open by mistake."""

import re
from typing import NamedTuple

from designer.i18n import tr
from designer.text import ReadError


def _top_level(keys: str, value: str = "") -> str:
    """The pattern for a key that starts a line, or for a quoted key as in JSON."""
    return rf"""(?:(?<![^\r\n\ufeff])(?:{keys})|"(?:{keys})")[ \t]*:[ \t]*["']?{value}"""


_NODE_TEMPLATES = re.compile(_top_level("node_templates"))
_HCL = r'(?<![^\r\n\ufeff])(?:(?:resource|data|variable|provider|module|output) +"[^\r\n{]*|(?:terraform|locals) *)\{'
_TERRAFORM_JSON = r'\A\ufeff?\s*\{\s*(?:"//".*\s*)?"(?:resource|data|variable|provider|module|terraform|locals)"'


class _Signature(NamedTuple):
    product: str
    words: tuple[str, ...]  # that the text must contain; searching for them is much faster than trying the pattern
    pattern: str
    has_node_templates: bool = False  # whether the product has that section too


_SIGNATURES = (
    _Signature("CloudFormation", ("AWSTemplateFormatVersion",), _top_level("AWSTemplateFormatVersion")),
    _Signature("CloudFormation", ("AWS::",), _top_level("Resources")),
    _Signature("OpenStack Heat", ("heat_template_version",), _top_level("heat_template_version")),
    _Signature(
        "OASIS TOSCA",
        ("tosca_definitions_version",),
        _top_level("tosca_definitions_version", "tosca_"),
        has_node_templates=True,
    ),
    _Signature("OASIS TOSCA", ("topology_template",), _top_level("topology_template"), has_node_templates=True),
    _Signature("Kubernetes", ("apiVersion", "kind"), _top_level("apiVersion")),
    _Signature("Terraform", ("{",), _HCL),
    _Signature("Terraform", ("{",), _TERRAFORM_JSON),
)


def reject_other_formats(text: str) -> None:
    """Raise ReadError, at the identifying line, if `text` is another product's template.

    Call it only for a text that does not parse or has no `node_templates`.
    """
    if "cloud_tosca_version_1_0" in text:
        return
    for signature in _SIGNATURES:
        if not all(word in text for word in signature.words):
            continue
        match = re.search(signature.pattern, text)
        if match and (signature.has_node_templates or not _NODE_TEMPLATES.search(text)):
            cause = tr("This is a file for {product}, not an AOS blueprint.", product=signature.product)
            if signature.product == "Terraform":
                cause = tr("This is a file for Terraform. To open it, give it a name that ends in .tf or .tf.json.")
            raise ReadError(cause, text, match.start())
