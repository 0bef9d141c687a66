"""What the PettingZoo and Gymnasium environments share."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Space

from ayoayo import _native
from ayoayo.game import Game, Side

RENDER_MODES = ["ansi", "human"]


def observation_space(game: Game) -> Space[Any]:
    return Box(0, _native.MAX_SEEDS, game.observation().shape, np.int8)


def require_render_mode(render_mode: str | None) -> None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {render_mode!r}")


def render(game: Game, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(game)
    return str(game) if render_mode == "ansi" else None


def final_margin(game: Game, side: Side) -> int:
    """A side's score less the other's, in a game that is over."""
    assert game.outcome is not None
    south, north = game.outcome.score
    return south - north if side == "south" else north - south
