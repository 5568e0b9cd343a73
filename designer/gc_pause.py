"""Pausing the garbage collector while many objects are allocated."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 50_000


@contextmanager
def gc_paused() -> Iterator[None]:
    """Disable the collector, which would otherwise spend most of a large parse scanning the growing tree."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if gc.get_count()[0] > _MANY_OBJECTS:  # move them to the oldest generation without a scan
                gc.freeze()
                gc.unfreeze()
            gc.enable()
