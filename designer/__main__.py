"""Runs the command line as `python -m designer`."""

import sys

from designer.cli import main

sys.exit(main())
