"""Watches long work on another thread, so that the caller can heed Ctrl-C and report progress.

Python runs a signal's handler only on the main thread, and only between its own instructions.
"""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from ayoayo._native import Job
from ayoayo.progress import Progress, ProgressOption

_Result = TypeVar("_Result")


def run(
    start: Callable[[Job[_Result]], None],
    progress: ProgressOption,
    time_limit: timedelta | None = None,
) -> _Result:
    """Starts a job and gives its result. Whatever happens, the work has ended when this does."""
    status_line = _StatusLine()
    on_progress: Callable[[Progress], object] | None
    if progress is True:
        on_progress = status_line.show
    elif callable(progress):
        on_progress = progress
    elif not progress:
        on_progress = None
    else:
        raise TypeError(f"progress must be a bool or a function, not {type(progress).__name__}")

    job: Job[_Result] = Job(wants_progress=on_progress is not None, time_limit=time_limit)
    try:
        start(job)
        while not job.wait():
            latest = job.take_progress()
            if on_progress is not None and latest is not None:
                on_progress(Progress(**latest))
        return job.result()
    finally:
        job.cancel()
        status_line.erase()
        # A warning is to point past this function and its caller, to the user's code.
        for warning in job.take_warnings():
            warnings.warn(warning, stacklevel=3)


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
