"""The computer's moves and its analysis, for every rule set."""

from __future__ import annotations

import os
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from types import MappingProxyType
from typing import SupportsIndex

from ayoayo import _arguments, _long_calls, _native, _pickles
from ayoayo.game import Game, native_game
from ayoayo.progress import ProgressOption
from ayoayo.tables import Folder

LEVELS: Mapping[int, str] = MappingProxyType(dict(enumerate(_native.level_names(), start=1)))
"""Each level's name, from 1, which a child can beat, to 8."""

_DEFAULT_ANALYSIS_SECONDS = 1.0


@dataclass(frozen=True)
class MoveValue:
    """A move, with what it is worth.

    Attributes:
        hole: Its letter.
        value: Its player's final margin in seeds, stores included.
        exact: Whether that is proved, and not an estimate.
        line: The play that the engine expects, starting with this move.
    """

    hole: str
    value: float
    exact: bool
    line: tuple[str, ...]


@dataclass(frozen=True)
class Analysis:
    """What the engine makes of a position.

    Attributes:
        value: The final margin in seeds for the side to move, stores included.
        exact: Whether that is proved, and not an estimate.
        moves: Every legal move, the best first. A finished game has none.
        depth: How many moves ahead it looked.
        nodes: How many positions it searched.
    """

    value: float
    exact: bool
    moves: tuple[MoveValue, ...]
    depth: int
    nodes: int

    @property
    def best(self) -> str | None:
        """The engine's choice, unless the game is over."""
        return self.moves[0].hole if self.moves else None


class Engine:
    """Chooses moves and analyses positions.

    >>> Engine().analyse(Game()).best
    'C'

    It remembers its searches, which makes later ones quicker. `choose` first forgets them, unless
    it is at level 8 and has a limit. One call at a time may use it, so give each thread its own. A
    copy or a pickle has only its settings.

    Args:
        threads: For level 8 and for analysis. With more than one, results vary from run to run.
        hash_mb: The size of its transposition table.
        tables: The folder of endgame tables, if not the one that `ayo` uses. With no tables there,
            it builds small ones in memory as it searches.
    """

    def __init__(
        self, *, threads: SupportsIndex = 1, hash_mb: SupportsIndex = 16, tables: Folder = None
    ) -> None:
        self._settings = (
            _arguments.integer("threads", threads, 1, _native.MAX_THREADS),
            _arguments.megabytes("hash_mb", hash_mb),
            None if tables is None else os.fspath(tables),
        )
        self._inner = _native.Engine(*self._settings)

    def choose(
        self,
        game: Game,
        level: SupportsIndex = 8,
        *,
        seed: SupportsIndex | None = None,
        seconds: float | None = None,
        nodes: SupportsIndex | None = None,
        progress: ProgressOption = False,
    ) -> str:
        """The move that a player of this level makes. It does not play it.

        Levels 1 to 7 do a small, fixed amount of work, and the same game and `seed` always give the
        same move. Only level 8 heeds the other arguments. It searches for so many `seconds` or
        `nodes`, by default 4 million nodes on each thread, and varies only among moves that it
        proves equal.
        """
        level = _arguments.integer("level", level, min(LEVELS), max(LEVELS))
        if seed is None:
            seed = secrets.randbits(64)
        seed = _arguments.integer("seed", seed, 0, _arguments.MAX_U64)
        limits = _limits(seconds, None, nodes)
        move: str | None
        if level == max(LEVELS):
            start = partial(self._inner.start_top_choice, native_game(game), seed, limits)
            move = _long_calls.run(start, progress)
        else:
            move = self._inner.choose(native_game(game), level, seed)
        if move is None:
            raise ValueError("the game is over, so there is no move to choose")
        return move

    def analyse(
        self,
        game: Game,
        *,
        seconds: float | None = None,
        depth: SupportsIndex | None = None,
        nodes: SupportsIndex | None = None,
        progress: ProgressOption = False,
    ) -> Analysis:
        """Values every legal move, until the first limit is reached or all are proved.

        With no limit given, it takes a second. A resignation is ignored.
        """
        if seconds is None and depth is None and nodes is None:
            seconds = _DEFAULT_ANALYSIS_SECONDS
        limits = _limits(seconds, depth, nodes)
        start = partial(self._inner.start_analysis, native_game(game).reopened(), limits)
        answer = _long_calls.run(start, progress)
        moves = tuple(
            MoveValue(move["hole"], move["value"], move["exact"], tuple(move["line"]))
            for move in answer["moves"]
        )
        return Analysis(answer["value"], answer["exact"], moves, answer["depth"], answer["nodes"])

    def __repr__(self) -> str:
        threads, hash_mb, tables = self._settings
        return f"Engine(threads={threads}, hash_mb={hash_mb}, tables={tables!r})"

    def __getstate__(self) -> tuple[int, tuple[int, int, str | None]]:
        return _pickles.VERSION, self._settings

    def __setstate__(self, state: tuple[int, tuple[int, int, str | None]]) -> None:
        self._settings = _pickles.contents(state)
        self._inner = _native.Engine(*self._settings)


def _limits(
    seconds: float | None, depth: SupportsIndex | None, nodes: SupportsIndex | None
) -> tuple[timedelta | None, int | None, int | None]:
    return (
        _arguments.seconds(seconds),
        _arguments.optional_integer("depth", depth, 1, _native.MAX_DEPTH),
        _arguments.optional_integer("nodes", nodes, 1, _arguments.MAX_U64),
    )
