"""One game, move by move."""

from __future__ import annotations

import copy
import json
import operator
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ayoayo import _arguments, _native, _pickles, _svg
from ayoayo.errors import IllegalMoveError

Side: TypeAlias = Literal["south", "north"]

VARIANTS: tuple[str, ...] = tuple(_native.variant_names())
"""The names of the games. A rule set is one of them, and then any options: "kalah,seeds=3"."""

_ROWS = {"south": "ABCDEF", "north": "abcdef"}


@dataclass(frozen=True)
class Outcome:
    """How a game ended. It prints as a sentence.

    Attributes:
        winner: None for a draw.
        reason: As in `Game.state`, such as "no-move" or "repetition".
        score: South's and North's, leftovers included.
    """

    winner: Side | None
    reason: str
    score: tuple[int, int]
    _sentence: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._sentence


@dataclass(frozen=True)
class Event:
    """One step of a move.

    Attributes:
        kind: "lift", "drop", "drop-in-store", "skip", "capture", "no-capture", "uur", "move-again"
            or "leftovers".
        hole: Where it happens. A capture with no hole takes seeds from the hand.
        seeds: How many it moves.
        side: Who gets the seeds, or owns the new uurs.
        reason: Why a capture was made, or was not.
    """

    kind: str
    hole: str | None
    seeds: int
    side: Side | None
    reason: str | None


def column(hole: str) -> int:
    """A hole's place in its own row.

    >>> column("A"), column("c")
    (0, 2)
    """
    for row in _ROWS.values():
        if hole in list(row):
            return row.index(hole)
    raise ValueError(f"{hole!r} is not a hole; they are A to F and a to f")


class Game:
    """A game from its first position to its latest.

    South has the holes A to F and moves first. North has a to f. A move is a hole's letter, or its
    column: its place in the mover's row, 0 to 5.

    >>> game = Game("oware")
    >>> game.play("F")
    >>> game.position
    '4-4-4-4-4-0-5-5-5-5-4-4-0-0-N'
    >>> game.undo()
    'F'

    It prints as a board, and draws itself in a notebook. It can be copied and pickled. Two games
    are equal if they have the same rules, start, moves and ending.

    Args:
        rules: A name from `VARIANTS`, and then any options: "ayoayo,skip=move,seeds=3".
        position: The first position, if not the usual one: holes A to F, holes a to f, South's
            store, North's store and the side to move, as in "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S".
        moves: Moves to play at once: text as for `play_list`, or any sequence of moves.
    """

    def __init__(
        self,
        rules: str = "ayoayo",
        position: str | None = None,
        moves: str | Iterable[str | SupportsIndex] = (),
    ) -> None:
        self._inner = _native.Game(rules, position)
        if isinstance(moves, str):
            self.play_list(moves)
        else:
            for move in moves:
                self.play(move)

    @classmethod
    def from_observation(cls, observation: ArrayLike, rules: str = "ayoayo") -> Game:
        """A game that starts from an `observation`, with South as the side to move."""
        row = _arguments.integer_array("observation", observation, dimensions=1)
        return cls._wrap(_native.Game.from_observation(rules, row.tolist()))

    @property
    def rules(self) -> str:
        """The rule set's name, with the options that differ from the default."""
        return self._inner.rules()

    @property
    def start(self) -> str:
        """The first position."""
        return self._inner.start()

    @property
    def position(self) -> str:
        """The position as the last move left it, before any leftovers are handed out."""
        return self._inner.position()

    @property
    def turn(self) -> Side:
        """The side to move."""
        return self._inner.turn()

    @property
    def holes(self) -> dict[str, int]:
        """The seeds in each hole, from A to F and a to f."""
        return self._inner.holes()

    @property
    def uurs(self) -> dict[str, Side]:
        """The owner of each hole that is an uur. Only Layli Goobalay has any."""
        return self._inner.uurs()

    @property
    def stores(self) -> tuple[int, int]:
        """The seeds that South and North have captured. The final score is in `outcome`."""
        return self._inner.stores()

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves so far."""
        return tuple(self._inner.moves())

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """The holes that may be played. It is empty exactly when the game is over."""
        return tuple(self._inner.legal_moves())

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._inner.is_over()

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it lasts."""
        fields = self._inner.outcome()
        if fields is None:
            return None
        return Outcome(fields["winner"], fields["reason"], fields["score"], fields["sentence"])

    def state(self) -> dict[str, Any]:
        """The dictionary that `ayo show --json` prints."""
        state: dict[str, Any] = json.loads(self._inner.state_json())
        return state

    def observation(self, side: Side | None = None) -> NDArray[np.int8]:
        """The position as a side sees it, by default the side to move.

        It is that side's six holes, the other side's six, its store and the other store. Layli
        Goobalay has twelve more numbers: for each column of its row, 1 if it owns the pair of uurs
        there, and then the same for the other side's pairs.

        >>> Game("oware", moves="F").observation().tolist()
        [5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 0, 0, 0]
        """
        return self._inner.observation(self.turn if side is None else side)

    def legal_mask(self) -> NDArray[np.bool_]:
        """For each column, whether it may be played."""
        legal_moves = self._inner.legal_moves()
        return np.array([hole in legal_moves for hole in _ROWS[self.turn]])

    def play(self, move: str | SupportsIndex) -> None:
        """Plays a move, or raises an `IllegalMoveError` that says why not."""
        self._inner.play(self._letter(move))

    def play_list(self, moves: str) -> None:
        """Plays letters such as "BbBd" or "1. B b 2. B d". If any is wrong, it plays none."""
        self._inner.play_list(moves)

    def events(self, move: str | SupportsIndex) -> list[Event]:
        """The steps that a move would take, seed by seed. It does not play the move.

        >>> [event.kind for event in Game("kalah,seeds=1").events("F")]
        ['lift', 'drop-in-store', 'move-again']
        """
        return [Event(**fields) for fields in self._inner.events(self._letter(move))]

    def undo(self) -> str:
        """Takes back the last move and any ending that followed it, and returns that move.

        It raises an `IndexError` if no move has been played.
        """
        move = self._inner.undo()
        if move is None:
            raise IndexError("no move has been played, so there is none to undo")
        return move

    def resign(self, side: Side) -> None:
        """Ends the game as a loss for this side."""
        self._inner.resign(side)

    def copy(self) -> Game:
        """An independent game with the same moves."""
        game = self._wrap(self._inner.copy())
        vars(game).update(self._other_attributes())
        return game

    def svg(self) -> str:
        """A picture of the board, as the text of an SVG file."""
        return _svg.draw(
            holes=self.holes,
            uurs=self.uurs,
            stores=self.stores,
            legal_moves=self.legal_moves,
            status=self._inner.status_text(),
        )

    def _letter(self, move: str | SupportsIndex) -> str:
        if isinstance(move, str):
            return move
        try:
            place = operator.index(move)
        except TypeError:
            raise TypeError(f"a move is a letter or a column, not {type(move).__name__}") from None
        if not 0 <= place <= 5:
            raise IllegalMoveError(f"there is no column {place}; they are 0 to 5")
        return _ROWS[self.turn][place]

    @classmethod
    def _wrap(cls, inner: _native.Game) -> Game:
        game = cls.__new__(cls)
        game._inner = inner
        return game

    def _other_attributes(self) -> dict[str, Any]:
        """Whatever a subclass or a user has added."""
        return {name: value for name, value in vars(self).items() if name != "_inner"}

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return f"{self._inner.board_text()}\n{self._inner.status_text()}"

    def __repr__(self) -> str:
        arguments = [repr(self.rules)]
        if self.start != Game(self.rules).start:
            arguments.append(f"position={self.start!r}")
        if self.moves:
            arguments.append(f"moves={self._inner.moves()!r}")
        call = f"{type(self).__name__}({', '.join(arguments)})"
        has_ended_early = self._inner != self._inner.reopened()
        return f"<{call}: {self.outcome}>" if has_ended_early else call

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._inner == other._inner

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        game = self.copy()
        memo[id(self)] = game
        vars(game).update(copy.deepcopy(self._other_attributes(), memo))
        return game

    def __getstate__(self) -> tuple[int, tuple[str, dict[str, Any]]]:
        return _pickles.VERSION, (self._inner.to_json(), self._other_attributes())

    def __setstate__(self, state: tuple[int, tuple[str, dict[str, Any]]]) -> None:
        text, other_attributes = _pickles.contents(state)
        self._inner = _native.Game.from_json(text)
        vars(self).update(other_attributes)


def native_game(game: Game) -> _native.Game:
    """A game as the extension module takes it."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    return game._inner
