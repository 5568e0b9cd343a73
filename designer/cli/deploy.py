"""The `deploy` command: has RFS plan and price a design, and applies that plan."""

import argparse
from pathlib import Path

from designer.cli.cloud.options import DEFAULTS, NOTICE, add_cloud_options
from designer.cli.common import PATH_HELP, Commands, decoded_argument
from designer.cli.export import add_earlier_options
from designer.cli.inputs import add_value_options

_USAGE = "%(prog)s PATH --stack NAME [OPTION]..."
_DESCRIPTION = """\
Shows the execution plan and the price from Resource Formation Service (RFS), and asks whether to apply it.
With no terminal and no --yes, it stops after the plan."""
_EXAMPLES = """\
examples:
  aos-designer deploy infra --stack shop --var-file prod.tfvars
  aos-designer deploy site.yaml --stack site --region cn-north-4 --input env=prod --against v1.0
  aos-designer deploy infra --stack shop --yes --allow-destroy --format json"""


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("deploy", usage=_USAGE, help="plan, price and deploy a design through RFS")
    parser.description, parser.epilog = _DESCRIPTION, f"{NOTICE}\n\n{_EXAMPLES}"
    parser.add_argument("file", type=Path, metavar="PATH", help=PATH_HELP)
    parser.add_argument(
        "--stack", type=decoded_argument, metavar="NAME", required=True, help="it is created if there is none"
    )
    add_cloud_options(parser, "that of the design's provider, or else HW_REGION_NAME")
    add_value_options(parser, "")
    parser.add_argument("--yes", action="store_true", help="apply the plan without asking")
    parser.add_argument("--allow-destroy", action="store_true", help="allow a plan that deletes or replaces something")
    parser.add_argument(
        "--allow-sensitive", action="store_true", help="send sensitive inputs, although RFS stores them in clear"
    )
    parser.add_argument(
        "--template-uri", default="", metavar="URL", help="the design's zip in OBS, if it cannot go as one text"
    )
    add_earlier_options(parser, "a blueprint")
    parser.set_defaults(run=run, **DEFAULTS)


def run(options: argparse.Namespace) -> int:
    from designer.cli.cloud.deploying import deploy
    from designer.cli.cloud.result import run_with_result

    return run_with_result(deploy, options)
