"""Measures `ayoayo.Games` on one thread, beside OpenSpiel's Oware if that is installed.

Each step of each contender reads the observations and the legal moves, draws a random move and
plays it. They take turns, so that a machine whose speed varies treats them alike.
"""

import argparse
import importlib.util
import random
import statistics
import time
from collections.abc import Callable

import numpy as np

import ayoayo

ROUNDS = 9
SECONDS_PER_TURN = 0.3
# By then the games are spread over every stage.
WARM_UP_STEPS = 300

# Plays a little, and says how many moves that was.
Contender = Callable[[], int]


def batch(rules: str, count: int) -> Contender:
    games = ayoayo.Games(count, rules)
    rng = np.random.default_rng(0)

    def play() -> int:
        _ = games.observations, games.legal
        games.step(games.random_columns(rng))
        return count

    for _ in range(WARM_UP_STEPS):
        play()
    return play


def openspiel_oware() -> Contender:
    game = importlib.import_module("pyspiel").load_game("oware")
    rng = random.Random(0)

    def play() -> int:
        state = game.new_initial_state()
        moves = 0
        while not state.is_terminal():
            state.observation_tensor()
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def moves_per_second(play: Contender) -> float:
    moves = 0
    started = time.perf_counter()
    while time.perf_counter() - started < SECONDS_PER_TURN:
        moves += play()
    return moves / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4096, help="the size of a batch")
    count = parser.parse_args().games

    contenders = {rules: batch(rules, count) for rules in ayoayo.VARIANTS}
    if importlib.util.find_spec("pyspiel") is None:
        print("OpenSpiel is not installed, so it is left out: pip install open-spiel")
    else:
        contenders["OpenSpiel's oware"] = openspiel_oware()

    speeds: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, play in contenders.items():
            speeds[name].append(moves_per_second(play) / 1e6)

    print("Million steps a second: the median, and the range")
    for name, rounds in speeds.items():
        print(f"{name:18}{statistics.median(rounds):7.2f}   {min(rounds):.2f} to {max(rounds):.2f}")


if __name__ == "__main__":
    main()
