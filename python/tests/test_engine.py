import pickle

import pytest

from ayoayo import LEVELS, VARIANTS, Engine, Game, Tables
from support import MIDDLE_GAME, ayo_json


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_the_commands_move(level):
    engine = Engine()
    game = Game(moves="CaB") if level < 8 else Game(moves="C")
    for seed in range(3):
        flags = ["--moves", "".join(game.moves), "--level", str(level), "--seed", str(seed)]
        assert engine.choose(game, level, seed=seed) == ayo_json("best", *flags)["move"]


def test_with_no_seed_a_level_varies():
    engine = Engine()
    assert len({engine.choose(Game(), 1) for _ in range(60)}) > 1


def test_an_analysis_is_the_commands():
    analysis = Engine().analyse(Game("jerin", moves="A"), depth=5)
    expected = ayo_json("best", "--rules", "jerin", "--moves", "A", "--depth", "5", "--all-moves")
    assert (analysis.best, analysis.value, analysis.exact, analysis.depth, analysis.nodes) == (
        tuple(expected[key] for key in ["move", "value", "exact", "depth", "nodes"])
    )
    moves = [
        {"move": move.hole, "value": move.value, "exact": move.exact, "line": list(move.line)}
        for move in analysis.moves
    ]
    assert moves == expected["moves"]


def test_one_engine_plays_every_rule_set_within_its_limits():
    engine = Engine(threads=2)
    for rules in VARIANTS:
        game = Game(rules, moves="A")
        assert engine.choose(game, nodes=2000) in game.legal_moves
        assert engine.choose(game, seconds=0.01) in game.legal_moves
        assert engine.analyse(game, nodes=2000).nodes <= 2000


def test_a_finished_game_has_a_value_and_no_move():
    game = Game(position="2-0-0-0-0-0-0-0-0-0-0-0-24-22-N")
    analysis = Engine().analyse(game)
    assert (analysis.value, analysis.exact, analysis.best) == (-4, True, None)
    with pytest.raises(ValueError, match="the game is over"):
        Engine().choose(game, 3)


def test_it_reads_tables_even_if_they_are_built_after_it(tmp_path):
    game = Game(position="1-0-2-0-1-0-0-2-0-1-1-0-20-20-S")
    engine = Engine(tables=Tables.build(1, folder=tmp_path))
    assert not engine.analyse(game, nodes=1000).exact
    Tables.build(8, folder=tmp_path)
    for reader in [engine, pickle.loads(pickle.dumps(engine))]:
        assert reader.analyse(game, nodes=1000).exact
        reader.choose(Game("oware"), nodes=10)
        assert reader.analyse(game, nodes=1000).exact


def test_a_resignation_ends_play_but_not_analysis():
    game = Game(moves="Ca")
    game.resign("south")
    assert Engine().analyse(game).value == 8
    with pytest.raises(ValueError, match="the game is over"):
        Engine().choose(game)


def test_a_pickle_of_version_1_opens():
    stored = b"cayoayo.engine\nEngine\n)\x81(K\x01(K\x01K\x10Nttb."
    assert pickle.loads(stored).choose(Game()) == "C"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"level": 9}, "level must be 1 to 8, not 9"),
        ({"seed": -1}, "seed must be 0 to"),
        ({"seconds": float("nan")}, "seconds must be 0 to"),
        ({"nodes": 0}, "nodes must be 1 to"),
    ],
)
def test_a_bad_argument_is_named(arguments, why):
    with pytest.raises(ValueError, match=why):
        Engine().choose(Game(position=MIDDLE_GAME), **arguments)
