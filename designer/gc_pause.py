"""Pausing the garbage collector while many objects are allocated."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 50_000


@contextmanager
def gc_paused() -> Iterator[None]:
    """The collector would walk a growing tree again and again, which takes most of the time of a large reading."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            if gc.get_count()[0] > _MANY_OBJECTS:  # makes them old without a walk
                gc.freeze()
                gc.unfreeze()
            gc.enable()
