"""The steps of `deploy` that come before its first request."""

import argparse
import re
from collections.abc import Callable

from designer.cli.cloud import prompts
from designer.cli.cloud.deployer import Deployer
from designer.cli.cloud.design import Design
from designer.cli.cloud.result import Result, wrong_call
from designer.cli.cloud.sign_in import announce, check_options, connect, credentials_for
from designer.cli.common import Failure, warn
from designer.cloud.calls.sending import sensitive_warning, value_fields
from designer.cloud.client.endpoints import check_address
from designer.model.secrets import MASK
from designer.model.submission import Submission


def deploy(options: argparse.Namespace, result: Result) -> None:
    result.record(stack=options.stack)
    check_options(options)
    if options.template_uri:
        with wrong_call("--template-uri"):
            check_address(options.template_uri)
    design = Design(options, result)
    credentials = credentials_for(options)
    design.fill_in()
    submission = design.submission
    connection = connect(credentials, design.region, result, _mask(submission, options.template_uri))
    with wrong_call():
        value_fields(submission, connection.region, allow_sensitive=True)
    announce(connection, options.stack)
    for note in submission.notes:
        warn(f"note: {note}")
    if address := re.split("[?#]", options.template_uri)[0]:
        warn(f"RFS plans what is at {address}, which is not checked to be this design.")
    _agree_to_sensitive(submission, options)
    Deployer(options, result, design, connection).run()


def _mask(submission: Submission, template_uri: str) -> Callable[[str], str]:
    """RFS may quote the address, whose query is a signature."""
    query = template_uri.partition("?")[2]
    return lambda text: submission.mask(text.replace(query, MASK) if query else text)


def _agree_to_sensitive(submission: Submission, options: argparse.Namespace) -> None:
    if not submission.sensitive:
        return
    warn(sensitive_warning(submission))
    if not options.allow_sensitive and not (prompts.has_terminal() and prompts.confirm("Send them all the same?")):
        raise Failure("Nothing was sent. To agree to send the sensitive inputs, add --allow-sensitive.", 1)
