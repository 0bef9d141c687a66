"""A Gymnasium environment for one agent, against the engine at any level.

Importing this module registers it as "Ayoayo-v0", and Gymnasium can do that import itself:

>>> import gymnasium
>>> environment = gymnasium.make("ayoayo.gymnasium:Ayoayo-v0", rules="oware", level=2)
>>> observation, info = environment.reset(seed=1)
>>> info["action_mask"].tolist()
[1, 1, 1, 1, 1, 1]
"""

from __future__ import annotations

from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}; ayoayo.gymnasium needs `pip install gymnasium`", name=error.name
    ) from None

from ayoayo import _arguments, _environment
from ayoayo.engine import LEVELS, Engine
from ayoayo.errors import IllegalMoveError
from ayoayo.game import Game, Side

__all__ = ["AyoayoEnv"]

_SIDES: tuple[Side, Side] = ("south", "north")


class AyoayoEnv(gymnasium.Env[NDArray[np.int8], SupportsIndex]):
    """A game against the engine. A step is the agent's move, and then any of the engine's.

    An action is a column, and an observation is `Game.observation` from the agent's side. The info
    has the "action_mask". The only reward comes at the end: 1, 0 or -1 for a win, a draw or a loss.
    The info then has the agent's final "margin" in seeds.

    Gymnasium lets an agent take any action, so an illegal one does not raise. It loses the game,
    and the info has the reason as "illegal_move", in place of a margin.

    Args:
        rules: As for `Game`.
        level: The engine's, 1 to 8.
        side: The agent's: "south", "north", or "random" to draw one for each game.
        render_mode: "ansi" for the board as text, or "human" to print it after each step.

    Attributes:
        game: The game in play, for an engine or the solver to look at. Play only in a copy.
        side: The agent's side in that game.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (Gymnasium reads it from the class)
        "render_modes": _environment.RENDER_MODES,
        "render_fps": 1,
    }

    def __init__(
        self,
        rules: str = "ayoayo",
        level: SupportsIndex = 3,
        side: Side | Literal["random"] = "south",
        render_mode: str | None = None,
    ) -> None:
        if side != "random" and side not in _SIDES:
            raise ValueError(f"side must be 'south', 'north' or 'random', not {side!r}")
        _environment.require_render_mode(render_mode)
        self.render_mode = render_mode
        self.game = Game(rules)
        self.side: Side = "south"
        self.action_space = gymnasium.spaces.Discrete(6)
        self.observation_space = _environment.observation_space(self.game)
        self._possible_sides = _SIDES if side == "random" else (side,)
        self._level = _arguments.integer("level", level, min(LEVELS), max(LEVELS))
        self._engine = Engine()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        """Starts a new game. It takes no options."""
        if options:
            raise ValueError(f"this environment takes no options, but was given {list(options)}")
        super().reset(seed=seed)
        if seed is not None:
            # Level 8's moves depend on the tables that its earlier games have built.
            self._engine = Engine()
        self.game = Game(self.game.rules)
        self.side = self._possible_sides[self.np_random.integers(len(self._possible_sides))]
        self._play_engines_moves()
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        column = _arguments.integer("action", action, 0, 5)
        if self.game.is_over:
            raise gymnasium.error.ResetNeeded("the game is over; call reset to start another")
        if self.game.turn != self.side:
            raise RuntimeError("a move was played in the environment's game; look ahead in a copy")
        try:
            self.game.play(column)
        except IllegalMoveError as error:
            self.game.resign(self.side)
            observation, info = self._observe()
            return observation, -1.0, True, False, {**info, "illegal_move": str(error)}

        self._play_engines_moves()
        observation, info = self._observe()
        if not self.game.is_over:
            return observation, 0.0, False, False, info
        margin = _environment.final_margin(self.game, self.side)
        return observation, float(np.sign(margin)), True, False, {**info, "margin": margin}

    def action_masks(self) -> NDArray[np.bool_]:
        """For each column, whether it may be played. Maskable agents call it by this name."""
        return self.game.legal_mask()

    def render(self) -> Any:
        return _environment.render(self.game, self.render_mode)

    def _play_engines_moves(self) -> None:
        while not self.game.is_over and self.game.turn != self.side:
            seed = self.np_random.integers(2**63)
            self.game.play(self._engine.choose(self.game, self._level, seed=seed))
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        info = {"action_mask": self.action_masks().astype(np.int8)}
        return self.game.observation(self.side), info


gymnasium.register("Ayoayo-v0", entry_point="ayoayo.gymnasium:AyoayoEnv")
