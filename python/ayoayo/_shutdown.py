"""Keeps daemon threads out of Rust code that calls back into Python while the interpreter exits.

Python ends such a thread by unwinding its stack, which aborts if Rust's frames are in it.
"""

import atexit
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# A call that takes longer is waiting for input, and must not hold up the exit.
_LONGEST_WAIT_SECONDS = 1.0

_is_exiting = threading.Event()
_calls_under_way: set[object] = set()


@contextmanager
def held_back() -> Iterator[None]:
    """The exit waits for this block. Once the exit has begun, a daemon thread ends here."""
    call = object()
    try:
        # It is counted first, so that either the exit sees the call or the call sees the exit.
        _calls_under_way.add(call)
        if _is_exiting.is_set() and threading.current_thread().daemon:
            raise SystemExit
        yield
    finally:
        _calls_under_way.discard(call)


@atexit.register
def _wait_for_calls() -> None:
    _is_exiting.set()
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while _calls_under_way and time.monotonic() < deadline:
        time.sleep(0.001)
