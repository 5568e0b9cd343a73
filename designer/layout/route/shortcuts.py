"""Takes the loops out of a path. A search that is short of steps may pass its goal and curl back."""

from collections.abc import Iterator

from designer.layout.route.grid import STUB, GridPath, cell, segments
from designer.layout.route.raycast import RayCaster


def with_shortcuts(path: GridPath, caster: RayCaster) -> GridPath:
    """The path, shortened while it runs in all four directions and a shortcut is free. Its ends stay as they are."""
    while len(path) > 4 and len({(axis, start < end) for axis, _, start, end in segments(path)}) == 4:
        shorter = sorted((each for each in _shortcuts(path) if _length(each) < _length(path)), key=_length)
        free = next((each for each in shorter if _keeps_ends(each, path) and _is_free(each, path, caster)), None)
        if free is None:
            break
        path = free
    return path


def _shortcuts(path: GridPath) -> Iterator[GridPath]:
    """The paths in which a segment goes on to meet a later one."""
    runs = list(segments(path))
    for first, (axis, lane, _, _) in enumerate(runs):
        for last in range(first + 3, len(runs)):
            other_axis, other_lane, _, _ = runs[last]
            if other_axis != axis:
                yield (*path[: first + 1], cell(axis, lane, other_lane), *path[last + 1 :])
            elif other_lane == lane:
                yield path[: first + 1] + path[last + 1 :]


def _length(path: GridPath) -> int:
    return sum(abs(end - start) for _, _, start, end in segments(path))


def _keeps_ends(new: GridPath, old: GridPath) -> bool:
    """Whether a path leaves and arrives as the old one does, with room for an arrowhead."""
    runs, old_runs = list(segments(new)), list(segments(old))
    return all(start != end for _, _, start, end in runs) and all(
        (runs[at][3] - runs[at][2]) * (1 if old_runs[at][3] > old_runs[at][2] else -1) >= STUB for at in (0, -1)
    )


def _is_free(new: GridPath, old: GridPath, caster: RayCaster) -> bool:
    known = set(segments(old))
    runs = list(segments(new))
    for number, (axis, lane, start, end) in enumerate(runs):
        sign = 1 if start < end else -1
        # A path's ends lie on its shapes.
        first, last = start + sign * STUB * (number == 0), end - sign * STUB * (number == len(runs) - 1)
        if (axis, lane, start, end) not in known and (caster.cast(axis, sign, lane, first) - last) * sign < 0:
            return False
    return True
