"""Imports the code of a comparison in steps. All at once, it would hold up the keys for a third of a second."""

import sys
from importlib import import_module

from designer.model.protocols import Language

STEP_INTERVAL = 5  # milliseconds between two steps, in which the input that has waited arrives


def load_next(language: Language) -> bool:
    """Imports one more of the modules that comparing needs. Returns whether any was left."""
    for name in language.comparison_modules:
        if name not in sys.modules:
            import_module(name)
            return True
    return False
