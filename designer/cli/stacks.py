"""The `stacks` command: lists, shows, downloads and deletes the stacks of RFS."""

import argparse
from pathlib import Path

from designer.cli.cloud.options import DEFAULTS, NOTICE, add_cloud_options
from designer.cli.common import Commands, decoded_argument

_EXAMPLES = """\
examples:
  aos-designer stacks list --region cn-north-4
  aos-designer stacks show shop --follow
  aos-designer stacks pull shop -o deployed
  aos-designer stacks delete shop --allow-destroy"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("stacks", help="list, show, pull and delete the stacks of RFS")
    parser.epilog = f"{NOTICE}\n\n{_EXAMPLES}"
    add_cloud_options(parser)
    parser.set_defaults(run=run, **DEFAULTS)
    actions = parser.add_subparsers(
        title="actions", dest="action", metavar="ACTION", prog="aos-designer stacks", required=True
    )
    _add_action(actions, "list", "list the region's stacks")
    show = _add_action(actions, "show", "show a stack's status, resources, events and outputs")
    pull = _add_action(actions, "pull", "download a stack's template, without its values")
    delete = _add_action(actions, "delete", "delete a stack and all its resources")
    for each in show, pull, delete:
        each.add_argument("stack", type=decoded_argument, metavar="NAME", help="the stack's name")
    show.add_argument("--follow", action="store_true", help="wait until it is idle, and exit with 1 if it has failed")
    pull.add_argument(
        "-o",
        "--output",
        type=Path,
        metavar="PATH",
        help="a folder, or a .tf, .tf.json or .zip file for the template as RFS has it; default: the folder NAME",
    )
    pull.add_argument("--force", action="store_true", help="replace files that have other content")
    delete.add_argument("--allow-destroy", action="store_true", help="without this, it only lists what it would delete")
    delete.add_argument("--yes", action="store_true", help="delete without asking")


def _add_action(actions: Commands, name: str, purpose: str) -> argparse.ArgumentParser:
    parser = actions.add_parser(name, help=purpose, epilog=NOTICE)
    add_cloud_options(parser)
    return parser


def run(options: argparse.Namespace) -> int:
    from designer.cli.cloud import deleting, pulling, showing
    from designer.cli.cloud.result import run_with_result

    actions = {"list": showing.show_all, "show": showing.show, "pull": pulling.pull, "delete": deleting.delete}
    return run_with_result(actions[options.action], options)
