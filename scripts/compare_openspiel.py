#!/usr/bin/env python3
"""Plays random games of Oware and Kalah in OpenSpiel, and checks every state against `ayo replay`.

Needs `pip install open-spiel`. Exits with 1 at the first difference.
"""

import argparse
import json
import random
import subprocess
import sys
from dataclasses import dataclass
from typing import Callable

import pyspiel

LETTERS = "ABCDEFabcdef"
SEEDS = 48


@dataclass
class Twin:
    """How one of OpenSpiel's games is written in our notation."""

    rules: str
    game: str
    letter: Callable[[int, int], str]
    holes_and_stores: Callable[[list[float]], list[int]]


TWINS = [
    Twin(
        rules="oware",
        game="oware",
        letter=lambda player, action: LETTERS[6 * player + action],
        holes_and_stores=lambda seen: [round(share * SEEDS) for share in seen[:14]],
    ),
    Twin(
        rules="kalah",
        game="mancala",
        letter=lambda _, action: LETTERS[action - 1 - action // 7],
        holes_and_stores=lambda seen: [int(seen[at]) for at in [*range(1, 7), *range(8, 14), 7, 0]],
    ),
]


def random_game(twin: Twin, rng: random.Random) -> tuple[str, list[dict]]:
    """The moves, and what OpenSpiel says of each state."""
    state = pyspiel.load_game(twin.game).new_initial_state()
    moves, states = "", []
    while not state.is_terminal():
        player = state.current_player()
        seeds = twin.holes_and_stores(state.observation_tensor(0))
        legal = sorted(twin.letter(player, action) for action in state.legal_actions())
        states.append({"position": "-".join(map(str, [*seeds, "SN"[player]])), "legal": legal})
        action = rng.choice(state.legal_actions())
        moves += twin.letter(player, action)
        state.apply_action(action)
    seeds = twin.holes_and_stores(state.observation_tensor(0))
    score = [sum(seeds[:6]) + seeds[12], sum(seeds[6:12]) + seeds[13]]
    winner = {1: "south", 0: "draw", -1: "north"}[state.returns()[0]]
    return moves, [*states, {"over": True, "score": score, "winner": winner}]


def compare(twin: Twin, ayo: str, count: int, rng: random.Random) -> None:
    games = [random_game(twin, rng) for _ in range(count)]
    record = "".join(f'[Rules "{twin.rules}"]\n{moves} *\n' for moves, _ in games)
    replay = subprocess.run([ayo, "replay", "-", "--json"], input=record, stdout=subprocess.PIPE, text=True)
    for (moves, theirs), line in zip(games, replay.stdout.splitlines(), strict=True):
        ours = json.loads(line).get("states") or sys.exit(f"{twin.rules} {moves}: {line}")
        for ply, (expected, state) in enumerate(zip(theirs, ours, strict=True)):
            if any(state.get(field) != value for field, value in expected.items()):
                sys.exit(f"{twin.rules} after {moves[:ply]}:\nOpenSpiel {expected}\nayo {state}")
    print(f"{twin.rules}: {count} games and {sum(len(moves) for moves, _ in games)} moves agree")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ayo", help="the path of the ayo binary")
    parser.add_argument("--games", type=int, default=10_000, help="for each rule set")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for twin in TWINS:
        compare(twin, options.ayo, options.games, random.Random(options.seed))


if __name__ == "__main__":
    main()
