"""The options and the help that `deploy` and `stacks` share."""

import argparse

NOTICE = """\
This was tested only against a stand-in for RFS, and never tried on the live service.

The key comes from HW_ACCESS_KEY and HW_SECRET_KEY (with HW_SECURITY_TOKEN for a temporary one),
or from HUAWEICLOUD_SDK_AK and HUAWEICLOUD_SDK_SK, or else from the keyring if the window has saved it.
Exits with 1 if something fails or is refused, with 2 for a wrong call, and with 130 for Ctrl+C."""
DEFAULTS = {"region": None, "endpoint": None, "format": "text", "unknown": ()}


def add_cloud_options(parser: argparse.ArgumentParser, default_region: str = "HW_REGION_NAME") -> None:
    """Adds --region, --endpoint and --format without their DEFAULTS, so that a subcommand keeps what precedes it."""
    unset = argparse.SUPPRESS
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.allow_abbrev = False  # consent is spelt out
    parser.add_argument("--region", default=unset, metavar="R", help=f"the stack's region; default: {default_region}")
    parser.add_argument(
        "--endpoint",
        default=unset,
        metavar="URL",
        help="an address in place of Huawei Cloud's; default: AOS_DESIGNER_ENDPOINT",
    )
    parser.add_argument("--format", default=unset, choices=("text", "json"), help="default: text")
