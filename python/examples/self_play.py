"""Trains a small network to play Ayoayo by self-play, and plots its true error as it learns.

It needs only NumPy and Matplotlib. The method is Q-learning: for each move, the network predicts
how many more seeds than the opponent the mover will take from there on. It learns from its own
games alone. The solved positions only measure it.
"""

import os

# These matrices are small. More threads gain little, and lose a great deal if a core is busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import ayoayo
from ayoayo import benchmark

Array = NDArray[Any]

GAMES = 512
# Each hole is one-hot: 0 to 14 seeds, or more.
MOST_SEEDS = 15
LAYERS = [12 * (MOST_SEEDS + 1), 256, 256, 128, 6]
LEARNING_RATE = 0.002
# How quickly Adam's running averages of the gradient, and of its square, follow the latest.
MEAN_RATE = 0.1
VARIANCE_RATE = 0.01
EPSILON = 1e-6
# The share of moves that are random.
EXPLORATION = 0.2
MEASUREMENTS = 40


class Network:
    """A multilayer perceptron with ReLUs, which learns by Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        # The last row of each matrix is its layer's bias.
        self.weights = [
            rng.standard_normal((inputs + 1, outputs), np.float32) / inputs**0.5
            for inputs, outputs in pairwise(LAYERS)
        ]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.variances = [np.zeros_like(weights) for weights in self.weights]

    def activations(self, observations: Array) -> list[Array]:
        """What each layer gives, from the input to the six moves' values."""
        holes = np.minimum(observations[:, :12], MOST_SEEDS)
        layers = [np.eye(MOST_SEEDS + 1, dtype=np.float32)[holes].reshape(len(holes), -1)]
        for weights in self.weights:
            sums = layers[-1] @ weights[:-1] + weights[-1]
            layers.append(sums if weights is self.weights[-1] else np.maximum(sums, 0))
        return layers

    def learn(self, layers: list[Array], errors: Array, rate: float) -> None:
        """Takes one step down the squared errors of the values that end these activations."""
        for index in reversed(range(len(self.weights))):
            gradient = np.vstack([layers[index].T @ errors, errors.sum(axis=0)])
            if index > 0:
                errors = (errors @ self.weights[index][:-1].T) * (layers[index] > 0)
            self.means[index] += MEAN_RATE * (gradient - self.means[index])
            self.variances[index] += VARIANCE_RATE * (gradient**2 - self.variances[index])
            direction = self.means[index] / (np.sqrt(self.variances[index]) + EPSILON)
            self.weights[index] -= rate * direction

    def choose(self, observations: Array, legal: Array) -> Array:
        columns: Array = only_legal(self.activations(observations)[-1], legal).argmax(axis=1)
        return columns


def only_legal(values: Array, legal: Array) -> Array:
    return np.where(legal, values, -np.inf)


def train(steps: int, seed: int) -> dict[int, benchmark.Score]:
    """Gives the network's scores, by the number of moves that it had played."""
    rng = np.random.default_rng(seed)
    network = Network(rng)
    games = ayoayo.Games(GAMES)
    rows = np.arange(GAMES)
    scores = {}
    started = time.monotonic()

    for step in range(steps + 1):
        if step % max(steps // MEASUREMENTS, 1) == 0 or step == steps:
            score = benchmark.score(network.choose)
            scores[step * GAMES] = score
            print(
                f"{time.monotonic() - started:4.0f} s  {step * GAMES:>11,} moves  "
                f"{score.optimal:.1%} optimal  {score.seeds_lost:.2f} seeds lost",
                flush=True,
            )

        layers = network.activations(games.observations)
        values = layers[-1]
        greedy = only_legal(values, games.legal).argmax(axis=1)
        columns = np.where(rng.random(GAMES) < EXPLORATION, games.random_columns(rng), greedy)
        result = games.step(columns)

        # In Ayoayo the turn always passes, so the best that follows is the opponent's gain.
        replies = only_legal(network.activations(games.observations)[-1], games.legal)
        targets = result.gain - np.where(result.done, 0, replies.max(axis=1))
        errors = np.zeros_like(values)
        errors[rows, columns] = values[rows, columns] - targets
        network.learn(layers, errors, LEARNING_RATE * (1 - step / steps))
    return scores


def plot(scores: dict[int, benchmark.Score], path: str) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    millions = [moves / 1e6 for moves in scores]
    for stage in benchmark.STAGES:
        losses = [score.stages[stage].seeds_lost for score in scores.values()]
        axes.plot(millions, losses, linewidth=1, label=stage)
    losses = [score.seeds_lost for score in scores.values()]
    axes.plot(millions, losses, color="black", linewidth=2.5, label="all")
    axes.set(xlabel="Million moves of self-play", ylabel="Seeds lost a move, against perfect play")
    axes.set_ylim(bottom=0)
    axes.legend(ncols=5)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help=f"each is {GAMES} moves")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", default="self-play.png", help="the file to write")
    options = parser.parse_args()
    if options.steps < 1:
        parser.error("--steps must be at least 1")

    scores = train(options.steps, options.seed)
    print(scores[max(scores)])
    plot(scores, options.plot)


if __name__ == "__main__":
    main()
