"""A fixed set of solved Ayoayo positions, and a policy's true errors on it.

>>> def first_legal(observations, legal):
...     return legal.argmax(axis=1)
>>> score(first_legal).optimal < 0.5
True
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import resources
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ayoayo import _arguments
from ayoayo.errors import IllegalMoveError
from ayoayo.game import Game, column
from ayoayo.solver import Labels

__all__ = ["STAGES", "Benchmark", "Policy", "Score", "load", "one_at_a_time", "score"]

Policy: TypeAlias = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]
"""Takes observations and legal masks, as `Games` has them. Gives a column for each position, or a
row of six probabilities."""

STAGES: Mapping[str, range] = {
    "opening": range(37, 49),
    "early": range(25, 37),
    "middle": range(13, 25),
    "ending": range(1, 13),
}
"""The seeds on the board in each stage of the game."""

# Scores must stay comparable, so this file never changes. Another set would get another number.
_FILE = "benchmark-1.tsv"
# Half-precision probabilities can be off by nearly this much.
_PROBABILITY_TOLERANCE = 0.01


@dataclass(frozen=True, eq=False)
class Benchmark:
    """The positions, with their exact values.

    Attributes:
        positions: Each in the notation of `Game.position`.
        observations: The same, as rows like those of `Games.observations`.
        labels: As `solve_many` gives them.
    """

    positions: tuple[str, ...] = field(repr=False)
    observations: NDArray[np.int8]
    labels: Labels


@dataclass(frozen=True)
class Score:
    """A policy's errors. It prints as a table.

    Attributes:
        optimal: The share of its moves that keep the position's value, from 0 to 1.
        seeds_lost: By how many seeds a move lowers its player's final margin, on average.
        stages: The same for each of the `STAGES` alone.
    """

    optimal: float
    seeds_lost: float
    stages: Mapping[str, Score] = field(default_factory=dict, repr=False)

    def __str__(self) -> str:
        lines = [f"{'':8}{'optimal':>9}{'seeds lost':>12}"]
        for name, part in {**self.stages, "all": self}.items():
            lines.append(f"{name:8}{part.optimal:9.1%}{part.seeds_lost:12.3f}")
        return "\n".join(lines)


def load() -> Benchmark:
    """The 4,000 positions: 1,000 from each stage. In each, some legal move is a mistake."""
    stored = _read_file()
    labels = Labels(stored.labels.value.copy(), stored.labels.moves.copy())
    return Benchmark(stored.positions, stored.observations.copy(), labels)


def score(policy: Policy) -> Score:
    """Calls a policy once, with all the positions, and compares its moves with perfect play.

    If it gives probabilities, the score is the expected one. An illegal move raises an
    `IllegalMoveError`.
    """
    benchmark = _read_file()
    labels = benchmark.labels
    answer = policy(benchmark.observations.copy(), labels.legal)
    chances = _as_probabilities(np.asarray(answer), len(benchmark.positions))
    _require_legal(chances, benchmark)

    losses = np.where(labels.legal, labels.value[:, np.newaxis] - labels.moves, 0)
    seeds_lost = (chances * losses).sum(axis=1)
    optimal = (chances * labels.optimal).sum(axis=1)

    seeds_on_board = benchmark.observations[:, :12].sum(axis=1)
    stages = {}
    for name, seeds in STAGES.items():
        is_in_stage = np.isin(seeds_on_board, seeds)
        stages[name] = Score(
            float(optimal[is_in_stage].mean()), float(seeds_lost[is_in_stage].mean())
        )
    return Score(float(optimal.mean()), float(seeds_lost.mean()), stages)


def one_at_a_time(choose: Callable[[Game], str | SupportsIndex]) -> Policy:
    """A policy made of a function that takes one `Game` and gives a move.

    In each game South is the side to move.

    >>> score(one_at_a_time(lambda game: game.legal_moves[-1])).seeds_lost > 1
    True
    """

    def policy(observations: NDArray[np.int8], legal: NDArray[np.bool_]) -> list[int]:
        columns = []
        for observation in observations:
            game = Game.from_observation(observation)
            # Playing it refuses a bad move, and gives a good one a single form.
            game.play(choose(game.copy()))
            columns.append(column(game.moves[-1]))
        return columns

    return policy


@functools.cache
def _read_file() -> Benchmark:
    text = resources.files("ayoayo").joinpath(_FILE).read_text(encoding="utf-8")
    rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    positions = tuple(row[0] for row in rows)
    observations = np.array([Game(position=position).observation() for position in positions])
    values = [[-np.inf if cell == "-" else int(cell) for cell in row[1:]] for row in rows]
    moves = np.array(values, np.float32)
    return Benchmark(positions, observations, Labels(moves.max(axis=1).astype(np.int8), moves))


def _as_probabilities(answer: NDArray[np.generic], count: int) -> NDArray[np.float64]:
    if answer.shape == (count,):
        columns = _arguments.integer_array("a policy's columns", answer, dimensions=1)
        is_outside = (columns < 0) | (columns > 5)
        if is_outside.any():
            index = is_outside.argmax()
            message = f"position {index}: there is no column {columns[index]}; they are 0 to 5"
            raise IllegalMoveError(message)
        return np.eye(6)[columns]

    if answer.shape != (count, 6):
        raise ValueError(
            f"a policy gives {count} columns, or probabilities of shape ({count}, 6); "
            f"this one gave shape {answer.shape}"
        )
    chances = answer.astype(np.float64)
    totals = chances.sum(axis=1, keepdims=True)
    are_sound = (chances >= 0) & (np.abs(totals - 1) <= _PROBABILITY_TOLERANCE)
    if not are_sound.all():
        index = np.argwhere(~are_sound)[0][0]
        raise ValueError(
            f"position {index}: {chances[index].tolist()} are not probabilities that sum to 1; "
            "for scores such as logits, give the best legal column"
        )
    normalised: NDArray[np.float64] = chances / totals
    return normalised


def _require_legal(chances: NDArray[np.float64], benchmark: Benchmark) -> None:
    illegal = np.argwhere((chances > 0) & ~benchmark.labels.legal)
    if len(illegal) > 0:
        index, place = illegal[0]
        position = benchmark.positions[index]
        raise IllegalMoveError(f"position {index}: column {place} is illegal in {position}")
