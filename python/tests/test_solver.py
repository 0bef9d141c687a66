import functools
import random

import numpy as np
import pytest

from ayoayo import Game, Games, Solver, TableError, Tables, solve, solve_many
from support import MIDDLE_GAME, ayo_json


def minimax(game):
    """Each move's value, by trying every line. It is for Kalah, where no position repeats."""
    values = {}
    for move in game.legal_moves:
        after = Game(game.rules, game.position, move)
        value = minimax_value(after.rules, after.position)
        values[move] = value if after.turn == game.turn else -value
    return values


@functools.cache
def minimax_value(rules, position):
    game = Game(rules, position)
    if not game.is_over:
        return max(minimax(game).values())
    south, north = game.outcome.score
    return south - north if game.turn == "south" else north - south


def scattered(count, most_seeds):
    rng = np.random.default_rng(5)
    holes = rng.multinomial(rng.integers(1, most_seeds + 1, count), [1 / 12] * 12)
    return np.hstack([holes, rng.integers(0, 20, (count, 2))])


def test_the_first_player_wins_ayoayo_by_six():
    solution = solve(Game())
    assert (solution.value, solution.best) == (6, "C")
    assert solution.moves["E"] == -10


def test_a_solution_is_the_commands():
    solution = solve(Game(position=MIDDLE_GAME))
    expected = ayo_json("solve", "--position", MIDDLE_GAME, "--all-moves")
    assert (solution.value, solution.moves) == (expected["value"], expected["moves"])


def test_earlier_positions_count():
    game = Game(position="0-0-0-1-1-0-1-0-0-0-1-0-0-0-S", moves="DbFf")
    assert solve(game).value == 0
    assert solve(Game(position=game.position)).value == 2
    assert solve_many([game.position]).value.tolist() == [2]


def test_labels_are_those_of_plain_minimax():
    observations = scattered(200, 6)
    labels = solve_many(observations, "kalah")
    assert not labels.legal.any(axis=1).all(), "some games should be over"
    for index, observation in enumerate(observations):
        game = Game.from_observation(observation, "kalah")
        values = minimax(game)
        row = [values.get(hole, -np.inf) for hole in "ABCDEF"]
        value = minimax_value("kalah", game.position)
        assert labels.moves[index].tolist() == row
        assert labels.value[index] == value
        assert labels.legal[index].tolist() == game.legal_mask().tolist()
        assert labels.optimal[index].tolist() == [move == value for move in row]


def test_a_long_array_keeps_its_order_in_any_layout(tmp_path):
    observations = scattered(40_000, 6)
    tables = Tables.build(6, folder=tmp_path)
    labels = Solver(tables=tables).solve_many(np.asfortranarray(observations))
    for index in random.Random(1).sample(range(len(observations)), 500):
        game = Game.from_observation(observations[index])
        assert labels.value[index] == game.stores[0] - game.stores[1] + tables.gain(game)


@pytest.mark.parametrize(
    ("positions", "why"),
    [
        ([[1] * 14, [1] * 13 + [-1]], "position 1: .* 0 to 72 seeds, not -1"),
        ([[9] * 14], "position 0: .*126"),
        ([[1] * 12], "position 0: .* 14 numbers, not 12"),
        ([1] * 14, "2-D array"),
        ([MIDDLE_GAME, "1-2-3"], "position 1: "),
    ],
)
def test_a_bad_position_is_named(positions, why):
    with pytest.raises(ValueError, match=why):
        solve_many(positions)


@pytest.mark.parametrize("positions", [MIDDLE_GAME, [Game()], Game(), np.ones((1, 14))])
def test_other_kinds_of_positions_are_refused(positions):
    with pytest.raises(TypeError, match="must be a Games, .* or a list of strings"):
        solve_many(positions)


def test_a_batch_is_solved_by_its_own_rules():
    games = Games(2, "kalah,seeds=1")
    assert solve_many(games).moves[1].tolist() == [0, 0, 0, -2, -2, 2]
    assert Solver("kalah").solve_many(games).value.tolist() == [2, 2]
    with pytest.raises(ValueError, match="the game is kalah,seeds=1"):
        solve_many(games, "ayoayo")
    with pytest.raises(ValueError, match="oware has no tables or solver"):
        solve_many(Games(2, "oware"))


def test_a_resignation_is_ignored():
    game = Game(position=MIDDLE_GAME)
    game.resign("north")
    assert solve(game).moves == solve(Game(position=MIDDLE_GAME)).moves


def test_a_solver_reads_tables_that_are_built_after_it(tmp_path):
    solver = Solver(tables=Tables.build(2, folder=tmp_path))
    # Only a solver that opens the new file can notice what is wrong with it.
    (tmp_path / "ayoayo/03.ayot").write_bytes(b"not a table")
    with pytest.raises(TableError, match="03.ayot"):
        solver.solve_many([])


def test_no_positions_have_no_labels():
    assert solve_many([]).moves.shape == (0, 6)


def test_other_rules_are_refused():
    with pytest.raises(ValueError, match="oware has no tables or solver"):
        solve(Game("oware"))
    with pytest.raises(ValueError, match="the game is kalah"):
        Solver("awari").solve(Game("kalah"))


def test_bounds_are_never_given_as_values():
    with pytest.raises(TimeoutError, match=r"is -\d+ to \+\d+"):
        Solver("awari").solve(Game("awari"), seconds=0.05)
    with pytest.raises(TimeoutError, match="not every position"):
        solve_many(Games(3, "awari"), seconds=0.05)

    cramped = Solver("awari", memory_mb=1)
    with pytest.raises(MemoryError, match="more memory"):
        cramped.solve(Game("awari"))
    with pytest.raises(MemoryError, match="position 20000 is not proved"):
        cramped.solve_many(np.vstack([scattered(20_000, 1), Game("awari").observation()]))


def test_tables_are_shared_with_the_command():
    assert Tables("endodoi").seeds == 0
    ayo_json("tables", "build", "--rules", "endodoi", "--seeds", "3")
    assert Tables("endodoi").seeds == 3
    assert Tables.build(4, "endodoi,seeds=2").seeds == 4
    assert ayo_json("tables", "verify", "--rules", "endodoi")["seeds"] == 4


def test_a_gain_is_for_boards_in_the_tables(tmp_path):
    tables = Tables.build(2, folder=tmp_path)
    assert tables.gain(Game(position="0-0-0-0-1-0-1-0-0-0-0-0-20-26-S")) == 2
    assert tables.gain(Game()) is None
    with pytest.raises(ValueError, match="the game is kalah"):
        tables.gain(Game("kalah"))


def test_a_damaged_table_is_an_error_until_it_is_built_again(tmp_path):
    Tables.build(4, folder=tmp_path).verify()
    file = tmp_path / "ayoayo/03.ayot"
    file.write_bytes(file.read_bytes()[:-1])
    for opener in [lambda: Tables(folder=tmp_path), lambda: Solver(tables=tmp_path)]:
        with pytest.raises(TableError, match="03.ayot: it is damaged"):
            opener()
    with pytest.warns(UserWarning, match="03.ayot: it is damaged"):
        assert Tables.build(4, folder=tmp_path).seeds == 4


def test_hopeless_work_on_tables_is_refused(tmp_path):
    with pytest.raises(TableError, match="tables to 72 seeds need"):
        Tables.build(72, folder=tmp_path)
    with pytest.raises(TableError, match="there are no tables"):
        Tables(folder=tmp_path).verify()
    with pytest.raises(TableError, match="is not a folder"):
        Tables(folder=__file__)
    with pytest.raises(TableError, match="there is no folder .*typo"):
        Solver(tables=tmp_path / "typo")
