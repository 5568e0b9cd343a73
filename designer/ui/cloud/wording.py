"""What several of the cloud's windows say."""

import json

from designer.cloud.records import Output, Stack
from designer.cloud.wording import status_text
from designer.i18n import tr


def busy_text(stack: Stack) -> str:
    text = tr("The stack {name} is busy ({status}). Try again once it is idle.")
    return text.format(name=stack.name, status=status_text(stack.status))


def output_text(output: Output) -> str:
    return output.value if isinstance(output.value, str) else json.dumps(output.value, ensure_ascii=False)


def other_endpoint_text(endpoint: str) -> str:
    where = endpoint or tr("Huawei Cloud's own endpoint")
    return tr("It was started at another endpoint: {endpoint}. Sign in there.", endpoint=where)
