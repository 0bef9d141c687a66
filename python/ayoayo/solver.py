"""Exact values, for Ayoayo, Endodoi, Awari and Kalah."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ayoayo import _arguments, _long_calls, _native
from ayoayo.game import Game, native_game
from ayoayo.games import Games
from ayoayo.progress import ProgressOption
from ayoayo.tables import Folder

Positions: TypeAlias = Games | ArrayLike


@dataclass(frozen=True)
class Solution:
    """What is proved of a game. A value is the mover's final margin in seeds, stores included.

    Attributes:
        value: The position's value, under best play by both sides.
        best: A move that secures it, unless the game is over.
        moves: The value of each legal move.
    """

    value: int
    best: str | None
    moves: dict[str, int]


@dataclass(frozen=True, eq=False)
class Labels:
    """What is proved of many positions. Values are as in a `Solution`.

    Attributes:
        value: Each position's value.
        moves: A row for each position, with the value of each column. An illegal move has minus
            infinity.
    """

    value: NDArray[np.int8]
    moves: NDArray[np.float32]

    @property
    def legal(self) -> NDArray[np.bool_]:
        """For each position and column, whether the move may be played."""
        return np.isfinite(self.moves)

    @property
    def optimal(self) -> NDArray[np.bool_]:
        """For each position and column, whether the move keeps the position's value."""
        return np.equal(self.moves, self.value[:, np.newaxis])


class Solver:
    """Proves values for one rule set, and remembers what it has proved.

    It starts small. As its work calls for them, it takes more memory and builds endgame tables in
    memory. One call at a time may use it.

    Args:
        rules: Ayoayo, Endodoi, Awari or Kalah, with any options.
        tables: The folder of endgame tables, if not the one that `ayo` uses.
        threads: By default, one for each core. Values are the same with any number.
        memory_mb: The most that it takes. By default it is 4096, or 3/4 of what is free if that is
            less. If that is too little for a proof, the call raises a `MemoryError`.
    """

    def __init__(
        self,
        rules: str = "ayoayo",
        *,
        tables: Folder = None,
        threads: SupportsIndex | None = None,
        memory_mb: SupportsIndex | None = None,
    ) -> None:
        if memory_mb is not None:
            memory_mb = _arguments.megabytes("memory_mb", memory_mb)
        self._inner = _native.Solver(rules, tables, _arguments.threads(threads), memory_mb)

    @property
    def rules(self) -> str:
        """The rule set's name."""
        return self._inner.rules()

    def solve(
        self, game: Game, *, seconds: float | None = None, progress: ProgressOption = False
    ) -> Solution:
        """Proves the value of every legal move, allowing for a repetition of earlier positions.

        After so many `seconds` it raises a `TimeoutError`, which gives the bounds so far. Another
        call goes on from what has been proved. A resignation is ignored.
        """
        start = partial(self._inner.start_solve, native_game(game).reopened())
        return Solution(**_long_calls.run(start, progress, _arguments.seconds(seconds)))

    def solve_many(
        self,
        positions: Positions,
        *,
        seconds: float | None = None,
        progress: ProgressOption = False,
    ) -> Labels:
        """Proves the value of every legal move of many positions, on all its threads.

        The positions are a `Games`, rows like its `observations`, or strings like `Game.position`.
        Each is solved as the start of a game, with no earlier position to repeat. If any is not
        proved within so many `seconds`, it raises a `TimeoutError`.
        """
        rules = positions.rules if isinstance(positions, Games) else self.rules
        start = partial(self._inner.start_solve_many, rules, _observations(positions, rules))
        return Labels(**_long_calls.run(start, progress, _arguments.seconds(seconds)))

    def __repr__(self) -> str:
        return f"<Solver of {self.rules}>"


def solve(
    game: Game, *, seconds: float | None = None, progress: ProgressOption = False
) -> Solution:
    """As `Solver.solve`, on every core.

    >>> solve(Game("kalah,seeds=1")).moves["F"]
    2

    This and `solve_many` keep their latest solver, with its memory, for the next call by the same
    rules. To choose its settings, or when it is freed, make a `Solver`.
    """
    with _kept_solver(native_game(game).rules()) as solver:
        return solver.solve(game, seconds=seconds, progress=progress)


def solve_many(
    positions: Positions,
    rules: str | None = None,
    *,
    seconds: float | None = None,
    progress: ProgressOption = False,
) -> Labels:
    """As `Solver.solve_many`, on every core. It keeps its solver, as `solve` does.

    A `Games` has its own rules. Other positions are Ayoayo's, unless `rules` says otherwise.

    >>> solve_many(["0-0-0-0-1-0-1-0-0-0-0-0-20-26-S"]).value.tolist()
    [-4]
    """
    if rules is None:
        rules = positions.rules if isinstance(positions, Games) else "ayoayo"
    with _kept_solver(Game(rules).rules) as solver:
        return solver.solve_many(positions, seconds=seconds, progress=progress)


# The latest solver, by its rules. A dictionary's `pop` is atomic, so while one thread has the
# solver, another finds none and makes its own.
_idle_solvers: dict[str, Solver] = {}


@contextmanager
def _kept_solver(rules: str) -> Iterator[Solver]:
    solver = _idle_solvers.pop(rules, None) or Solver(rules)
    _idle_solvers.clear()
    try:
        yield solver
    finally:
        _idle_solvers[rules] = solver


def _observations(positions: Positions, rules: str) -> NDArray[np.int64]:
    if isinstance(positions, Games):
        return positions.observations.astype(np.int64)

    array = np.asarray(positions)
    if array.dtype.kind in "iu":
        return _arguments.integer_array("positions", array, dimensions=2)
    if array.ndim != 1 or not all(isinstance(position, str) for position in array):
        raise TypeError(
            "positions must be a Games, a 2-D array of integer observations, or a list of strings "
            "like Game.position; for one Game, use solve"
        )

    rows = np.empty((len(array), Game(rules).observation().size), np.int64)
    for index, position in enumerate(array):
        try:
            rows[index] = Game(rules, position).observation()
        except ValueError as error:
            raise ValueError(f"position {index}: {error}") from None
    return rows
