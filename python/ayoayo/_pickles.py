"""The version of what is pickled, which goes first in each object's state."""

from typing import TypeVar

VERSION = 1

_Contents = TypeVar("_Contents")


def contents(state: tuple[int, _Contents]) -> _Contents:
    if state[0] != VERSION:
        raise ValueError(f"this pickle has version {state[0]}, which needs a newer ayoayo")
    return state[1]
