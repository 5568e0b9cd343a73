"""The command line. Each command is a module with `add_to(commands)`, and imports what it needs when it runs."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from designer import VERSION
from designer.cli import check, deploy, diff, export, plan, rename, stacks, traffic, window
from designer.cli.common import Failure
from designer.model.errors import CatalogError

_COMMANDS = (check, plan, traffic, diff, export, rename, deploy, stacks)
_EXAMPLES = """\
examples:
  aos-designer site.yaml                       open a blueprint in the window
  aos-designer check site.yaml                 find its mistakes
  aos-designer plan site.yaml --input env=prod list what it would create
  aos-designer traffic site.yaml               list who can reach what
  aos-designer diff site.yaml --against main   list what a change would replace and destroy
  aos-designer export site.yaml -o site.svg    draw it; also .png, .pdf, .drawio, .json, .yaml and .tf
  aos-designer export site.yaml -o site.html   write its design document; also .xlsx
  aos-designer rename site.yaml web frontend   rename an element and every use of it
  aos-designer infra                           open a Terraform folder, or one of its files, or a zip
  aos-designer check infra --target rfs        find its mistakes, and what RFS refuses
  aos-designer plan infra --var-file a.tfvars  list what it would create
  aos-designer export infra -o infra.svg       draw it; also .png and .pdf
  aos-designer export infra -o infra.png --view architecture
                                               draw its networks, zones and traffic
  aos-designer deploy infra --stack shop       have RFS plan and price it, and apply that once you agree
  aos-designer stacks list                     list the stacks; also show, pull and delete
"""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if sys.stderr is None:  # closed, and `print` would take the standard output in its place
        sys.stderr = _null_stream(os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser, commands = _parser()
    try:
        if arguments and (arguments[0] in commands or arguments[0].startswith("-")):
            options = _parse(parser, arguments)
            if sys.stdout is None:  # closed, which is an error only for a command that has something to print
                sys.stdout = _null_stream(os.O_RDONLY)
            status = int(options.run(options))
            sys.stdout.flush()
            return status
        return window.run(arguments)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        _discard_output()
        return 1
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EBADF):
            raise
        _discard_output()
        print(f"The output cannot be written: {error.strerror}.", file=sys.stderr)
        return 2
    except Failure as failure:
        print(failure, file=sys.stderr)
        return failure.status
    except CatalogError as error:
        print(error, file=sys.stderr)
        return 2


def _parse(parser: argparse.ArgumentParser, arguments: Sequence[str]) -> argparse.Namespace:
    """A command whose options have `unknown` refuses the unknown arguments itself. argparse would quote them."""
    options, unknown = parser.parse_known_args(arguments)
    if unknown and "unknown" not in options:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    options.unknown = unknown
    return options


def _null_stream(access: int) -> TextIO:
    return open(os.open(os.devnull, access), "w", encoding="utf-8", errors="backslashreplace", closefd=False)


def _discard_output() -> None:
    """Keeps the flush at exit from failing again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = argparse.ArgumentParser(
        prog="aos-designer",
        usage="%(prog)s [PATH...]\n       %(prog)s COMMAND ...",
        description="Design AOS blueprints and Terraform for Huawei Cloud. Without a command, opens the window.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="aos-designer", required=True)
    for command in _COMMANDS:
        command.add_to(commands)
    return parser, list(commands.choices)
