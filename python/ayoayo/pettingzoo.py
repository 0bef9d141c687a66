"""A PettingZoo environment for two agents, by any rule set.

>>> environment = env(rules="oware")
>>> environment.reset()
>>> environment.step(5)
>>> environment.agent_selection
'player_1'
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"{error}; ayoayo.pettingzoo needs `pip install pettingzoo`", name=error.name
    ) from None

from ayoayo import _environment
from ayoayo.game import Game, Side

__all__ = ["env", "raw_env"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]

_SIDES: dict[str, Side] = {"player_0": "south", "player_1": "north"}
_AGENTS = {side: agent for agent, side in _SIDES.items()}


def env(
    rules: str = "ayoayo", position: str | None = None, render_mode: str | None = None
) -> AECEnv[str, Observation, int]:
    """A `raw_env` in the wrappers that PettingZoo's own board games have.

    An illegal move then ends the game, with -1 for its player, 0 for the other and no margin.
    """
    environment: AECEnv[str, Observation, int] = raw_env(rules, position, render_mode)
    environment = wrappers.TerminateIllegalWrapper(environment, illegal_reward=-1)
    environment = wrappers.AssertOutOfBoundsWrapper(environment)
    return wrappers.OrderEnforcingWrapper(environment)


class raw_env(AECEnv[str, Observation, int]):
    """The environment with no wrappers, in which an illegal move raises an `IllegalMoveError`.

    The agents are "player_0", who is South, and "player_1". In Kalah one may move several times in
    a row. An action is a column. An observation has "observation", which is `Game.observation` from
    the agent's side, and "action_mask". The only rewards come at the end: 1, 0 or -1 for a win, a
    draw or a loss. Each agent's info then has its final "margin" in seeds.

    Args:
        rules: As for `Game`.
        position: Where each game starts, as for `Game`.
        render_mode: "ansi" for the board as text, or "human" to print it after each move.

    Attributes:
        game: The game in play, for an engine or the solver to look at. Play only in a copy.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 (PettingZoo reads it from the class)
        "name": "ayoayo_v0",
        "render_modes": _environment.RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: str = "ayoayo", position: str | None = None, render_mode: str | None = None
    ) -> None:
        _environment.require_render_mode(render_mode)
        self.render_mode = render_mode
        self.game = Game(rules, position)
        if self.game.is_over:
            raise ValueError(f"games cannot start from {position}, where the game is over")
        self.possible_agents = list(_SIDES)
        self.action_spaces = {agent: _action_space() for agent in _SIDES}
        self.observation_spaces = {agent: _observation_space(self.game) for agent in _SIDES}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. Nothing in it is random, so the seed is not used."""
        self.game = Game(self.game.rules, self.game.start)
        self.agents = list(_SIDES)
        self.agent_selection = _AGENTS[self.game.turn]
        self.rewards = dict.fromkeys(_SIDES, 0)
        self._cumulative_rewards = dict.fromkeys(_SIDES, 0)
        self.terminations = dict.fromkeys(_SIDES, False)
        self.truncations = dict.fromkeys(_SIDES, False)
        self.infos = {agent: {} for agent in _SIDES}

    def observe(self, agent: str) -> Observation:
        side = _SIDES[agent]
        legal = self.game.legal_mask() if side == self.game.turn else np.zeros(6)
        return {"observation": self.game.observation(side), "action_mask": legal.astype(np.int8)}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return

        self.game.play(action)
        self.agent_selection = _AGENTS[self.game.turn]
        if self.game.is_over:
            for agent, side in _SIDES.items():
                margin = _environment.final_margin(self.game, side)
                self.rewards[agent] = int(np.sign(margin))
                self.terminations[agent] = True
                self.infos[agent] = {"margin": margin}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _environment.render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def _action_space() -> spaces.Space[Any]:
    return spaces.Discrete(6)


def _observation_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=_environment.observation_space(game),
        action_mask=spaces.Box(0, 1, (6,), np.int8),
    )
