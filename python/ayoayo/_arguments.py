"""Checks of arguments, whose errors name the argument."""

import operator
from datetime import timedelta
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ayoayo import _native

MAX_U64 = 2**64 - 1
# A year. The engine's clock takes any such time, and no caller means a longer one.
_MAX_SECONDS = 365 * 24 * 60 * 60
# A terabyte.
_MAX_MEGABYTES = 2**20


def integer(name: str, value: SupportsIndex, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be {least} to {most}, not {number}")
    return number


def optional_integer(name: str, value: SupportsIndex | None, least: int, most: int) -> int | None:
    return None if value is None else integer(name, value, least, most)


def threads(value: SupportsIndex | None) -> int | None:
    return optional_integer("threads", value, 1, _native.MAX_THREADS)


def megabytes(name: str, value: SupportsIndex) -> int:
    return integer(name, value, 1, _MAX_MEGABYTES)


def seconds(value: float | None) -> timedelta | None:
    if value is None:
        return None
    if not isinstance(value, int | float | np.integer | np.floating):
        raise TypeError(f"seconds must be a number, not {type(value).__name__}")
    if not 0 <= value <= _MAX_SECONDS:
        raise ValueError(f"seconds must be 0 to {_MAX_SECONDS}, not {value}")
    return timedelta(seconds=float(value))


def integer_array(name: str, value: ArrayLike, dimensions: int) -> NDArray[np.int64]:
    """The value in the one layout that the extension module takes."""
    array = np.asarray(value)
    # NumPy makes an empty list an array of floats.
    if array.dtype.kind not in "iu" and array.size > 0:
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    if array.ndim != dimensions:
        raise ValueError(f"{name} must be a {dimensions}-D array, not one of shape {array.shape}")
    return np.require(array, np.int64, ["C_CONTIGUOUS", "ALIGNED"])
