"""Whatever it is given, a call returns or raises an ordinary exception.

A Rust panic is no `Exception`, so it fails these tests, and a crash ends the run.
"""

import contextlib
import inspect
import random

import numpy as np
import pytest

import ayoayo
from ayoayo import Engine, Game, Games, Record, Solver, Tables
from ayoayo.gymnasium import AyoayoEnv
from ayoayo.pettingzoo import raw_env

ENDING = "0-0-0-1-1-0-1-0-0-0-1-0-0-0-S"
ODD_VALUES = [
    *[None, True, object(), print, Game(position=ENDING), b"A", range(10**13), {"A": 1}, {1: None}],
    *[-1, 0, 1, 255, 2**31, 2**64, -(2**63), 10**400, 0.5, -1.0, 1e300, float("inf"), float("nan")],
    *["", " ", "A", "AB", "é", "\0", "\ud800", "-" * 14, "9" * 5000, "kalah,seeds=0", ENDING],
    *[[], [[]], [None], ["A", 1], [[1, 2], [3]], [2**70], [[2**63 - 1] * 14], [1] * 14, [1] * 26],
    *[np.zeros((2, 0), int), np.zeros((0, 14), int), np.ones((1, 1, 1), int), np.array(3)],
]


def write_move(hole, marks, comments, variations):
    record = Record(Game())
    record.line.moves.append(ayoayo.Move(hole, marks, comments, variations))
    return str(record)


def calls(folder):
    """The public calls, with arguments that make it quick."""
    game = Game(position=ENDING)
    games = Games(1)
    engine = Engine(tables=folder)
    solver = Solver(tables=folder)
    tables = Tables.build(2, folder=folder)
    rng = np.random.default_rng(0)
    return [
        (Game, {}),
        (Game.from_observation, {"observation": [1] * 26, "rules": "layli-goobalay"}),
        *[(getattr(Game(), name), {}) for name in ["play", "events", "play_list", "resign"]],
        (game.observation, {}),
        (game.__setstate__, {}),
        (Games, {"count": 1}),
        (games.random_columns, {"rng": rng}),
        *[(getattr(games, name), {}) for name in ["step", "game", "state"]],
        (lambda game, tags: str(Record(game, tags)), {"game": game, "tags": None}),
        (ayoayo.parse_records, {"text": "B"}),
        (lambda file: list(ayoayo.read_records(file)), {}),
        (write_move, vars(ayoayo.Move("B"))),
        (ayoayo.column, {}),
        (ayoayo.solve, {"game": game}),
        (ayoayo.solve_many, {"positions": [ENDING]}),
        (lambda answer: ayoayo.benchmark.score(lambda *_: answer), {}),
        (AyoayoEnv, {}),
        (raw_env, {}),
        (Engine, {}),
        (engine.choose, {"game": game}),
        (engine.analyse, {"game": game}),
        (Solver, {}),
        (solver.solve, {"game": game}),
        (solver.solve_many, {"positions": [ENDING]}),
        (Tables, {}),
        (Tables.build, {"seeds": 1, "folder": folder}),
        (tables.gain, {}),
        (tables.verify, {}),
    ]


@pytest.mark.filterwarnings("ignore")
def test_each_argument_takes_odd_values(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refusals = 0
    for call, arguments in calls(tmp_path):
        for name in inspect.signature(call).parameters:
            for value in ODD_VALUES:
                try:
                    call(**{**arguments, name: value})
                except (ValueError, TypeError, LookupError, OSError, OverflowError, MemoryError):
                    refusals += 1
    assert refusals > 1000


@pytest.mark.filterwarnings("ignore")
def test_spoiled_records_are_read_or_refused():
    rng = random.Random(1)
    text = '[South "Adé"]\n[FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"]\n\n1. B+6! { a } b ( 1... a ) *'
    read = 0
    for _ in range(2000):
        letters = list(text)
        letters[rng.randrange(len(letters))] = rng.choice(text + "\0\u202e9$;")
        with contextlib.suppress(ayoayo.RecordError):
            for record in ayoayo.parse_records("".join(letters)):
                assert ayoayo.parse_records(str(record)) == [record]
                read += 1
    assert 0 < read < 2000
