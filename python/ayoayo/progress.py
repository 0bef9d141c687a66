"""How far a long call has come."""

from collections.abc import Callable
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
