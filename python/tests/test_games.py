import copy
import pickle
import sys

import numpy as np
import pytest

from ayoayo import VARIANTS, Game, Games, IllegalMoveError
from support import python


def lead(game, side):
    south, north = game.outcome.score if game.is_over else game.stores
    return south - north if side == "south" else north - south


@pytest.mark.parametrize("rules", VARIANTS)
def test_the_arrays_are_those_of_plain_games(rules):
    rng = np.random.default_rng(1)
    games = Games(9, rules)
    plain = [Game(rules) for _ in range(9)]
    finished = 0
    for _ in range(200):
        assert games.observations.tolist() == [game.observation().tolist() for game in plain]
        assert games.legal.tolist() == [game.legal_mask().tolist() for game in plain]
        assert games.turn.tolist() == [game.turn == "north" for game in plain]

        columns = games.random_columns(rng)
        result = games.step(columns)
        for index, game in enumerate(plain):
            mover = game.turn
            lead_before = lead(game, mover)
            game.play(columns[index])
            assert result.mover[index] == (mover == "north")
            assert result.gain[index] == lead(game, mover) - lead_before
            assert result.done[index] == game.is_over
            assert result.margin[index] == (lead(game, "south") if game.is_over else 0)
            if game.is_over:
                plain[index] = Game(rules)
                finished += 1
    assert finished > 0
    assert [games.game(index) for index in range(-9, 0)] == plain
    assert games.state(7) == plain[7].state()


def test_shapes_and_types():
    games = Games(5, "oware")
    result = games.step([0] * 5)
    assert (games.legal.shape, games.legal.dtype) == ((5, 6), np.bool_)
    assert (games.observations.shape, games.observations.dtype) == ((5, 14), np.int8)
    assert (result.done.dtype, result.margin.dtype) == (np.bool_, np.int8)
    assert Games(0).observations.shape == (0, 14)
    assert Games(0).step([]).done.shape == (0,)


@pytest.mark.parametrize(
    ("column", "why"),
    [(1, "which is B, is illegal: its relay would never end"), (6, "no column 6"), (256, "256")],
)
def test_an_illegal_column_names_its_game_and_changes_nothing(column, why):
    games = Games(4, position=Game(moves="BbBaAd").position)
    before = games.observations
    with pytest.raises(IllegalMoveError, match=f"game 2: .*{why}") as caught:
        games.step([0, 0, column, -1])
    assert pickle.loads(pickle.dumps(caught.value)).game == 2
    assert np.array_equal(games.observations, before)
    assert games.game(0).moves == ()


def test_columns_may_have_any_integer_type_and_layout():
    wanted = np.array([0, 1, 2])
    unaligned = np.frombuffer(b"\0" + wanted.astype(np.int64).tobytes(), np.int64, offset=1)
    strided = np.array([2, 9, 1, 9, 0])[::-2]
    for columns in [range(3), wanted.astype(np.uint8), wanted.astype(">i2"), strided, unaligned]:
        games = Games(3)
        games.step(columns)
        assert [games.game(index).moves for index in range(3)] == [("A",), ("B",), ("C",)]


@pytest.mark.parametrize(
    ("columns", "error", "why"),
    [
        ([0.0, 1.0], TypeError, "must be integers, not float64"),
        ([True, False], TypeError, "must be integers, not bool"),
        ([[0], [1]], ValueError, r"1-D array, not one of shape \(2, 1\)"),
        ([0, 0, -1], ValueError, "each of the 2 games, but was given 3"),
        ([0, -1], IllegalMoveError, "game 1: there is no column -1"),
    ],
)
def test_other_columns_are_refused(columns, error, why):
    with pytest.raises(error, match=why):
        Games(2).step(columns)


def test_arrays_and_copies_are_not_changed_by_a_step():
    games = Games(2)
    observations = games.observations
    twins = [games.copy(), copy.copy(games), copy.deepcopy(games)]
    games.step([1, 2])
    assert not np.array_equal(games.observations, observations)
    for twin in twins:
        assert np.array_equal(twin.observations, observations)
    games.reset()
    assert np.array_equal(games.observations, observations)


def test_pickled_games_go_on_alike():
    rng = np.random.default_rng(3)
    games = Games(40, "awari", "1-0-1-0-0-0-0-1-0-0-1-0-0-0-N")
    for _ in range(60):
        twin = pickle.loads(pickle.dumps(games))
        columns = games.random_columns(rng)
        assert np.array_equal(twin.step(columns).done, games.step(columns).done)
        assert twin.game(7) == games.game(7)


def test_a_pickle_of_version_1_opens():
    stored = b"cayoayo.games\nGames\n)\x81(K\x01(Voware\nV4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n"
    stored += b"(C\x02\x05\x05lttb."
    assert pickle.loads(stored).game(0) == Game("oware", moves="Ff")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the limit")
def test_a_batch_beyond_the_limit_on_memory_is_an_error():
    result = python(
        "import resource; from ayoayo import Games\n"
        "used = int(open('/proc/self/statm').read().split()[0]) * resource.getpagesize()\n"
        "resource.setrlimit(resource.RLIMIT_AS, (used + (150 << 20),) * 2)\n"
        "print(Games(4096)); Games(2**20)"
    )
    assert result.stdout == "<4096 games of ayoayo>\n"
    assert "MemoryError: this process's limit leaves no room for 1048576 games" in result.stderr


def test_random_columns_are_even_among_the_legal_ones():
    games = Games(30_000, position="1-0-1-1-0-1-4-4-4-4-4-4-0-0-S")
    shares = np.bincount(games.random_columns(np.random.default_rng(2)), minlength=6) / len(games)
    assert shares == pytest.approx([0.25, 0, 0.25, 0.25, 0, 0.25], abs=0.01)


def test_bad_batches_and_indices():
    with pytest.raises(ValueError, match="count must be 0 to 1048576"):
        Games(10**12)
    with pytest.raises(ValueError, match="where the game is over"):
        Games(1, position="2-0-0-0-0-0-0-0-0-0-0-0-24-22-N")
    for index in [3, -4, 10**30]:
        with pytest.raises(IndexError, match="among 3"):
            Games(3).state(index)
