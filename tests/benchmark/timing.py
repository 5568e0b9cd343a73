"""What the probes share. It imports Qt only when asked, because start-up is measured too."""

import resource
from time import perf_counter

SIZE = (1400, 860)


def timed(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def qt():
    from PySide6.QtWidgets import QApplication

    return QApplication([])


def shown(application):
    """Runs the timers and paints that are due."""
    for _ in range(3):
        application.processEvents()
