"""Chooses and solves the positions of `ayoayo.benchmark`, and prints its file.

python python/tools/make_benchmark.py > python/ayoayo/benchmark-1.tsv
"""

import random
from collections.abc import Iterator
from itertools import islice

import numpy as np

import ayoayo
from ayoayo.benchmark import STAGES

POSITIONS_PER_STAGE = 1000
SEED = 2026
RANDOM_PLAYER = 0
# Level 8 is left out, since its moves depend on the tables on disk.
PLAYERS = [RANDOM_PLAYER, 1, 2, 3, 4, 5, 6, 7]

HEADER = """\
# Solved Ayoayo positions, version 1, made by python/tools/make_benchmark.py.
# A position, then the mover's final margin after each of their six holes. An illegal move has -."""


def candidates(seeds: range, rng: random.Random) -> Iterator[str]:
    """Positions with so many seeds, each from a game of its own, and no board twice."""
    engine = ayoayo.Engine()
    boards_seen = set()
    while True:
        players = {"south": rng.choice(PLAYERS), "north": rng.choice(PLAYERS)}
        game = ayoayo.Game()
        unseen = {}
        while not game.is_over and sum(game.holes.values()) >= seeds.start:
            board = game.observation()[:12].tobytes()
            is_wanted = sum(game.holes.values()) in seeds and len(game.legal_moves) > 1
            if is_wanted and board not in boards_seen:
                unseen[board] = game.position
            player = players[game.turn]
            if player == RANDOM_PLAYER:
                game.play(rng.choice(game.legal_moves))
            else:
                game.play(engine.choose(game, player, seed=rng.getrandbits(64)))
        if unseen:
            board = rng.choice(list(unseen))
            boards_seen.add(board)
            yield unseen[board]


def solved_lines(positions: Iterator[str]) -> list[str]:
    """The lines of one stage. A position where no move is a mistake tests nothing, so has none."""
    lines: list[str] = []
    while len(lines) < POSITIONS_PER_STAGE:
        batch = list(islice(positions, POSITIONS_PER_STAGE - len(lines)))
        labels = ayoayo.solve_many(batch, progress=True)
        has_mistake = (labels.legal & ~labels.optimal).any(axis=1)
        for index in np.flatnonzero(has_mistake):
            values = [
                f"{value:.0f}" if np.isfinite(value) else "-" for value in labels.moves[index]
            ]
            lines.append("\t".join([batch[index], *values]))
    return lines


def main() -> None:
    rng = random.Random(SEED)
    lines = [HEADER]
    for seeds in STAGES.values():
        lines += solved_lines(candidates(seeds, rng))
    print("\n".join(lines))


if __name__ == "__main__":
    main()
