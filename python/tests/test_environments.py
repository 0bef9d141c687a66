import copy
import functools

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from ayoayo import LEVELS, VARIANTS, Game, IllegalMoveError
from ayoayo.gymnasium import AyoayoEnv
from ayoayo.pettingzoo import env, raw_env
from support import python


# `api_test` says these of any game with a mask in its observation, unless it is PettingZoo's own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.parametrize("rules", VARIANTS)
def test_pettingzoos_own_tests_pass(rules):
    api_test(env(rules=rules), num_cycles=300)
    seed_test(functools.partial(env, rules=rules), num_cycles=100)


def test_pettingzoo_renders():
    render_test(env)


def test_each_agent_sees_its_own_side_and_may_move_again():
    environment = env(rules="kalah")
    environment.reset()
    environment.step(2)
    assert environment.agent_selection == "player_0"
    south = environment.observe("player_0")
    north = environment.observe("player_1")
    assert south["observation"].tolist() == [4, 4, 0, 5, 5, 5, 4, 4, 4, 4, 4, 4, 1, 0]
    assert north["observation"].tolist() == [4, 4, 4, 4, 4, 4, 4, 4, 0, 5, 5, 5, 0, 1]
    assert south["action_mask"].tolist() == [1, 1, 0, 1, 1, 1]
    assert not north["action_mask"].any()


def test_the_winner_is_rewarded():
    environment = env("kalah", "1-0-0-0-0-0-0-0-0-0-0-1-10-20-N")
    environment.reset()
    environment.step(5)
    ends = {}
    for agent in environment.agent_iter():
        ends[agent] = environment.last()[1:]
        environment.step(None)
    assert ends["player_0"] == (-1, True, False, {"margin": -10})
    assert ends["player_1"] == (1, True, False, {"margin": 10})


def test_an_illegal_move_loses_or_with_no_wrappers_raises():
    position = Game(moves="BbBaAd").position
    wrapped = env(position=position)
    wrapped.reset()
    wrapped.step(1)
    assert wrapped.rewards["player_0"] == -1

    raw = raw_env(position=position)
    raw.reset()
    with pytest.raises(IllegalMoveError, match="never end"):
        raw.step(1)


@pytest.mark.parametrize("rules", VARIANTS)
def test_gymnasiums_own_check_passes(rules):
    check_env(gymnasium.make("Ayoayo-v0", rules=rules, side="random").unwrapped)


def play_at_random(environment, seed):
    rng = np.random.default_rng(seed)
    observation, info = environment.reset(seed=seed)
    is_over = False
    while not is_over:
        assert environment.game.turn == environment.side
        assert np.array_equal(observation, environment.game.observation())
        column = rng.choice(np.flatnonzero(info["action_mask"]))
        observation, reward, is_over, _, info = environment.step(column)
        assert is_over or reward == 0
    south, north = environment.game.outcome.score
    assert info["margin"] == (south - north if environment.side == "south" else north - south)
    assert reward == np.sign(info["margin"])
    return info["margin"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_game_against_each_level(level):
    environment = AyoayoEnv("kalah,seeds=2", level, side="north")
    play_at_random(environment, 3)
    first_game = environment.game
    environment = copy.deepcopy(environment)
    play_at_random(environment, 3)
    assert environment.game == first_game


def test_a_higher_level_wins_by_more_on_either_side():
    margins = {}
    sides = set()
    for level in [1, 5]:
        environment = AyoayoEnv(level=level, side="random")
        margins[level] = 0
        for seed in range(30):
            margins[level] += play_at_random(environment, seed)
            sides.add(environment.side)
    assert margins[5] < margins[1] - 100
    assert sides == {"south", "north"}


def test_no_game_can_end_before_north_has_moved():
    """If one could, `reset` would have to give a finished game, which Gymnasium does not allow."""

    def can_end_in_this_turn(game):
        for move in game.legal_moves:
            after = Game(game.rules, game.position, move)
            if after.is_over or (after.turn == "south" and can_end_in_this_turn(after)):
                return True
        return False

    for variant in VARIANTS:
        for seeds in range(1, 7):
            assert not can_end_in_this_turn(Game(f"{variant},seeds={seeds}")), (variant, seeds)


def test_an_illegal_action_loses_and_says_why():
    environment = AyoayoEnv("kalah")
    environment.reset(seed=0)
    environment.step(2)
    _, reward, is_over, _, info = environment.step(2)
    assert (reward, is_over, info["illegal_move"]) == (-1, True, "C is illegal: that hole is empty")
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(0)


def test_options_and_moves_behind_the_environments_back_are_refused():
    environment = AyoayoEnv()
    with pytest.raises(ValueError, match="takes no options"):
        environment.reset(options={"position": Game().position})
    environment.reset(options={})
    environment.game.play("C")
    with pytest.raises(RuntimeError, match="look ahead in a copy"):
        environment.step(0)


@pytest.mark.parametrize("extra", ["gymnasium", "pettingzoo"])
def test_a_missing_extra_is_named_and_nothing_else_needs_it(extra):
    result = python(
        "import sys; sys.modules['gymnasium'] = sys.modules['pettingzoo'] = None\n"
        "from ayoayo import *; print(Game().turn)\n"
        f"import ayoayo.{extra}"
    )
    assert result.stdout == "south\n"
    assert f"needs `pip install {extra}`" in result.stderr
