"""How far a long call has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Progress:
    """A report from a long call.

    Such a call takes `progress=True`, to show its reports on standard error, or a function, which
    is given each. They come at most 20 times a second, on the calling thread. An exception from the
    function stops the call.

    Attributes:
        message: What is being done, in English.
        fraction: How much of that is done, from 0 to 1, if that is known.
    """

    message: str
    fraction: float | None

    def __str__(self) -> str:
        return self.message if self.fraction is None else f"{self.message}, {self.fraction:.0%}"


ProgressOption: TypeAlias = bool | Callable[[Progress], object] | None


@contextmanager
def _reporting(option: ProgressOption) -> Iterator[Callable[[str, float | None], object] | None]:
    """Gives the function that the extension module reports to, if there is to be one."""
    if option is None or option is False:
        yield None
    elif option is True:
        line = _StatusLine()
        try:
            yield lambda message, fraction: line.show(str(Progress(message, fraction)))
        finally:
            line.erase()
    elif callable(option):
        yield lambda message, fraction: option(Progress(message, fraction))
    else:
        raise TypeError(f"progress must be a bool or a function, not {type(option).__name__}")


class _StatusLine:
    """A line that is written over. It uses only a carriage return, which notebooks obey too."""

    def __init__(self) -> None:
        self._text = ""

    def show(self, text: str) -> None:
        if text != self._text:
            print("\r" + text.ljust(len(self._text)), end="", file=sys.stderr, flush=True)
            self._text = text

    def erase(self) -> None:
        if self._text:
            print("\r" + " " * len(self._text), end="\r", file=sys.stderr, flush=True)
