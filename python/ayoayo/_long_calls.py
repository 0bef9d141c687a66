"""Runs long work on a thread of its own, so that the caller can heed Ctrl-C and report progress.

Python runs a signal's handler only on the main thread, and only between its own instructions.
"""

import math
import sys
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from ayoayo._native import Monitor
from ayoayo.progress import Progress, ProgressOption

_Result = TypeVar("_Result")

_SECONDS_BETWEEN_REPORTS = 0.05


def run(
    work: Callable[[Monitor], _Result], progress: ProgressOption, seconds: float | None = None
) -> _Result:
    """Gives the work's result. It is told to stop after so many seconds, or on any exception."""
    status_line = _StatusLine()
    on_progress = status_line.show if progress is True else progress or None
    if on_progress is not None and not callable(on_progress):
        raise TypeError(f"progress must be a bool or a function, not {type(progress).__name__}")

    monitor = Monitor(wants_progress=on_progress is not None)
    result: Future[_Result] = Future()
    # As a daemon, it never keeps the program alive for a caller that is a daemon itself.
    worker = threading.Thread(target=_do, args=(work, monitor, result), daemon=True)
    try:
        worker.start()
        _watch(result, monitor, on_progress, math.inf if seconds is None else seconds)
    finally:
        monitor.stop()
        if worker.is_alive():
            wait([result])
        status_line.erase()

    # A warning is to point past this function and its caller, to the user's code.
    for warning in monitor.take_warnings():
        warnings.warn(warning, stacklevel=3)
    return result.result()


def _do(work: Callable[[Monitor], _Result], monitor: Monitor, result: Future[_Result]) -> None:
    try:
        result.set_result(work(monitor))
    except BaseException as error:  # noqa: BLE001 (the caller raises it again)
        result.set_exception(error)


def _watch(
    result: Future[_Result],
    monitor: Monitor,
    on_progress: Callable[[Progress], object] | None,
    seconds: float,
) -> None:
    """Returns when the work is done or the time is up."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        wait([result], min(_SECONDS_BETWEEN_REPORTS, deadline - time.monotonic()))
        if result.done():
            return
        latest = monitor.take_progress()
        if on_progress is not None and latest is not None:
            on_progress(Progress(**latest))


class _StatusLine:
    """A line that is written over. It uses only a carriage return, which notebooks obey too."""

    def __init__(self) -> None:
        self._text = ""

    def show(self, progress: Progress) -> None:
        text = str(progress)
        if text != self._text:
            print("\r" + text.ljust(len(self._text)), end="", file=sys.stderr, flush=True)
            self._text = text

    def erase(self) -> None:
        if self._text:
            print("\r" + " " * len(self._text), end="\r", file=sys.stderr, flush=True)
