"""Many games at once, in NumPy arrays."""

from __future__ import annotations

import operator
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ayoayo import _arguments, _native, _pickles
from ayoayo.game import Game

# Any number of legal moves divides it, so that a draw below it chooses evenly among them.
_DRAWS = 60


def _columns_by_draw() -> NDArray[np.int8]:
    """For each set of legal columns, as bits, the column that each draw chooses."""
    table = np.zeros((64, _DRAWS), np.int8)
    for bits in range(1, 64):
        columns = [column for column in range(6) if bits & (1 << column)]
        table[bits] = columns * (_DRAWS // len(columns))
    return table


_COLUMNS_BY_DRAW = _columns_by_draw()


@dataclass(frozen=True, eq=False)
class StepResult:
    """What a step did. Each array has an entry for each game.

    Attributes:
        done: Whether the move ended the game, which has then started again.
        margin: Where it is done, South's final score less North's. Elsewhere 0.
        gain: The seeds that the mover got, less those that the opponent got. Where the game is
            done, the leftovers count too.
        mover: Who made the move: 0 for South and 1 for North.
    """

    done: NDArray[np.bool_]
    margin: NDArray[np.int8]
    gain: NDArray[np.int8]
    mover: NDArray[np.int8]


class Games:
    """Many games by one rule set, which all move together.

    They go exactly as a `Game` would. One that ends starts again at once, so each always has a
    legal move. Every array is a new one, which no later step changes. It can be copied and pickled.

    >>> games = Games(2, "kalah")
    >>> games.step([0, 2]).gain.tolist()
    [0, 1]
    >>> games.turn.tolist()  # C ends in the store, so South moves again.
    [1, 0]

    Args:
        count: How many, up to 1,048,576. A few thousand are quickest.
        rules: As for `Game`.
        position: Where each game starts, as for `Game`.
    """

    def __init__(
        self, count: SupportsIndex, rules: str = "ayoayo", position: str | None = None
    ) -> None:
        count = _arguments.integer("count", count, 0, _native.MAX_GAMES)
        self._inner = _native.Games(count, rules, position)

    @property
    def rules(self) -> str:
        """The rule set's name."""
        return self._inner.rules()

    @property
    def observations(self) -> NDArray[np.int8]:
        """A row for each game, which is its `Game.observation` for the side to move."""
        return self._inner.observations()

    @property
    def legal(self) -> NDArray[np.bool_]:
        """A row for each game, which says of each column whether it may be played."""
        return self._inner.legal()

    @property
    def turn(self) -> NDArray[np.int8]:
        """Each game's side to move: 0 for South and 1 for North."""
        return self._inner.turn()

    def step(self, columns: ArrayLike) -> StepResult:
        """Plays one column in each game: 0 for A or a, up to 5 for F or f.

        If any is illegal, it raises an `IllegalMoveError` that names the game, and changes nothing.
        """
        columns = _arguments.integer_array("columns", columns, dimensions=1)
        return StepResult(**self._inner.step(columns))

    def random_columns(self, rng: np.random.Generator) -> NDArray[np.int8]:
        """A legal column for each game, with the same chance for each of its legal moves."""
        if not isinstance(rng, np.random.Generator):
            raise TypeError(f"rng must come from numpy.random.default_rng, not be {rng!r}")
        legal_bits = self._inner.legal_bits().astype(np.uint16)
        draws = rng.integers(_DRAWS, size=len(legal_bits), dtype=np.uint16)
        # A flat index is quicker than a pair of them.
        return _COLUMNS_BY_DRAW.take(legal_bits * _DRAWS + draws)

    def reset(self) -> None:
        """Starts every game again."""
        self._inner.reset()

    def game(self, index: SupportsIndex) -> Game:
        """A copy of one game, with its moves since it last started."""
        count = len(self)
        place = operator.index(index)
        inner = self._inner.game(place % count) if -count <= place < count else None
        if inner is None:
            raise IndexError(f"there is no game {place} among {count}")
        return Game._wrap(inner)

    def state(self, index: SupportsIndex) -> dict[str, Any]:
        """One game's `Game.state`."""
        return self.game(index).state()

    def copy(self) -> Games:
        """Independent games, with the same moves."""
        games = type(self).__new__(type(self))
        games._inner = self._inner.copy()
        return games

    def __len__(self) -> int:
        return self._inner.count()

    def __repr__(self) -> str:
        return f"<{len(self)} games of {self.rules}>"

    def __copy__(self) -> Games:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Games:
        return self.copy()

    def __getstate__(self) -> tuple[int, tuple[str, str, list[bytes]]]:
        return _pickles.VERSION, (self.rules, self._inner.start(), self._inner.columns())

    def __setstate__(self, state: tuple[int, tuple[str, str, list[bytes]]]) -> None:
        self._inner = _native.Games.resume(*_pickles.contents(state))
