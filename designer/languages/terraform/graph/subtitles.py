"""A shape's subtitle: the one detail of an element that its type picks to show."""

import re
from functools import partial

from designer.languages.terraform.config.blocks import text_of
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.graph.elements import TerraformElement
from designer.languages.terraform.values import STRING, Dictionary, Sequence, Value, convert, is_number
from designer.model.subtitles import subtitle_from
from designer.text import KeyPath

_SOURCE_NAME = re.compile(r"([\w.-]+?)(?:/huaweicloud|\.git|\.zip|/)*$")


def subtitle_of(element: TerraformElement, evaluation: Evaluation) -> str:
    """That of the first instance, with an ellipsis if the last one's differs. A module shows its source's name."""
    declaration = evaluation.configuration.items[element.key].declaration
    if declaration.kind == "module":
        source = text_of(declaration.block, "source").partition("?")[0].rpartition("@")[2]
        name = _SOURCE_NAME.search(source[-200:].replace("\\", "/"))
        return name[1] if name and name[1] != declaration.name and name[1].strip(".") else ""
    instances = evaluation.instances_of.get(element.key)
    if not instances or not element.type.subtitle:
        return ""
    text = subtitle_from(element.type, partial(_text_at, instances[0].arguments))
    if text and len(instances) > 1 and subtitle_from(element.type, partial(_text_at, instances[-1].arguments)) != text:
        text += " …"
    return text if evaluation.display.text(text) == text else ""


def _text_at(value: Value, path: KeyPath) -> str:
    for step in path:
        if isinstance(value, Dictionary):
            value = value.get(str(step))
        elif isinstance(value, Sequence) and isinstance(step, int) and step < len(value):
            value = value[step]
        else:
            return ""
    return str(convert(value, STRING)) if type(value) in (str, bool) or is_number(value) else ""
