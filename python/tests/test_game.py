import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

from ayoayo import VARIANTS, Event, Game, IllegalMoveError, column
from support import ROOT, ayo, ayo_json, random_game

UURS = "1-2s-0-3n-0-0-0-0-4n-1-2s-0-5-6-N"


def perft(game, depth):
    if depth == 0:
        return 1
    count = 0
    for move in game.legal_moves:
        game.play(move)
        count += perft(game, depth - 1)
        game.undo()
    return count


def test_play_and_undo_give_the_outside_perft_counts():
    lines = (ROOT / "crates/ayoayo/tests/data/perft.tsv").read_text().splitlines()
    rows = [line.split("\t") for line in lines]
    shallow = [(row[0], int(row[-1])) for row in rows if row[-2] == "4"]
    assert len(shallow) >= len(VARIANTS)
    for rules, count in shallow:
        assert perft(Game(rules), 4) == count, rules


@pytest.mark.parametrize("rules", VARIANTS)
def test_the_state_is_that_of_the_command(rules):
    for most_moves in [3, 1000]:
        game = random_game(rules, random.Random(1), most_moves)
        state = ayo_json("show", "--rules", rules, "--moves", " ".join(game.moves))
        assert game.state() == state
        assert game.position == state["position"]
        assert list(game.legal_moves) == state["legal"]
        assert game.is_over == state["over"]
    assert list(game.outcome.score) == state["score"]
    assert (game.outcome.winner or "draw") == state["winner"]
    assert game.outcome.reason == state["reason"]


def test_it_prints_as_the_command_draws_it():
    shown = ayo("show", "--moves", "Bb").stdout.splitlines()
    assert str(Game(moves="Bb")).splitlines() == [*shown[:7], shown[-1]]


def test_a_position_in_parts():
    game = Game("layli-goobalay", UURS)
    assert game.holes == dict(
        zip("ABCDEFabcdef", [1, 2, 0, 3, 0, 0, 0, 0, 4, 1, 2, 0], strict=True)
    )
    assert game.uurs == {"B": "south", "e": "south", "D": "north", "c": "north"}
    assert game.stores == (5, 6)
    assert game.turn == "north"
    assert game.legal_mask().tolist() == [False, False, False, True, False, False]


def test_an_observation_is_from_one_side():
    game = Game("layli-goobalay", UURS)
    north = [0, 0, 4, 1, 2, 0, 1, 2, 0, 3, 0, 0, 6, 5, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]
    south = [1, 2, 0, 3, 0, 0, 0, 0, 4, 1, 2, 0, 5, 6, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0]
    assert game.observation().tolist() == north
    assert game.observation("south").tolist() == south
    assert Game.from_observation(south, "layli-goobalay").position == UURS[:-1] + "S"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("B", "B is illegal: its relay would never end"),
        (1, "B is illegal: its relay would never end"),
        ("c", "c is illegal: that hole is in the other player's row"),
        (6, "no column 6"),
        (-1, "no column -1"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, why):
    game = Game(moves="BbBaAd")
    for attempt in [game.play, game.events]:
        with pytest.raises(IllegalMoveError, match=why) as caught:
            attempt(move)
        assert isinstance(caught.value, ValueError)
        assert game == Game(moves="BbBaAd")


def test_a_list_is_played_whole_or_not_at_all():
    game = Game()
    with pytest.raises(IllegalMoveError, match="never end"):
        game.play_list("1. B b 2. B a 3. A d 4. B")
    assert game.moves == ()
    assert Game(moves=[1, "b", np.int64(1)]) == Game(moves="BbB")


def test_a_repetition_ends_the_game_and_undo_reopens_it():
    game = Game("awari", "0-0-0-0-0-1-0-0-0-0-0-1-24-22-S", "FfAaBbCcDdEe")
    assert str(game.outcome) == "South wins 24-22: the position has occurred before"
    assert game.undo() == "e"
    assert game.outcome is None
    with pytest.raises(IndexError, match="none to undo"):
        Game().undo()


@pytest.mark.parametrize("rules", VARIANTS)
def test_events_lead_from_each_board_to_the_next(rules):
    rng = random.Random(2)
    for _ in range(10):
        game = Game(rules)
        while not game.is_over:
            move = rng.choice(game.legal_moves)
            holes = game.holes
            stores = dict(zip(["south", "north"], game.stores, strict=True))
            for event in game.events(move):
                apply(event, holes, stores)
            game.play(move)
            assert holes == game.holes
            assert tuple(stores.values()) == (game.outcome.score if game.is_over else game.stores)


def apply(event, holes, stores):
    if event.kind in ["lift", "capture"] and event.hole is not None:
        holes[event.hole] -= event.seeds
    if event.kind in ["drop", "uur"]:
        holes[event.hole] += event.seeds
    if event.kind == "uur":
        holes["fedcbaFEDCBA"["ABCDEFabcdef".index(event.hole)]] -= event.seeds
    if event.kind in ["drop-in-store", "capture", "leftovers"] and event.side is not None:
        stores[event.side] += event.seeds


def test_a_capture_says_why():
    game = Game(position="1-0-0-0-0-0-1-0-0-0-5-0-0-0-S")
    assert game.events("A")[-1] == Event("capture", "e", 5, "south", "facing")


DUPLICATORS = [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


@pytest.mark.parametrize("duplicate", DUPLICATORS)
def test_a_copy_is_whole_and_independent(duplicate):
    games = [random_game(rules, random.Random(3)) for rules in VARIANTS]
    games.append(Game("layli-goobalay", UURS, "d"))
    games.append(Game("kalah,seeds=2", moves="EF"))
    games[-1].resign("north")
    for game in games:
        twin = duplicate(game)
        assert twin == game
        assert twin.outcome == game.outcome
        twin.undo()
        assert twin != game


class NamedGame(Game):
    pass


@pytest.mark.parametrize("duplicate", DUPLICATORS)
def test_a_copy_keeps_its_class_and_added_attributes(duplicate):
    game = NamedGame()
    game.names = ["Adé"]
    twin = duplicate(game)
    assert (type(twin), twin.names) == (NamedGame, ["Adé"])
    assert copy.deepcopy(game).names is not game.names


def test_a_pickle_of_version_1_opens():
    stored = (
        b"cayoayo.game\nGame\n)\x81(K\x01(V"
        b'{"rules":"oware","start":null,"moves":"Ff","end":{"reason":"resignation","winner":"north"}}'
        b"\n}ttb."
    )
    game = pickle.loads(stored)
    assert (game.rules, game.moves, game.outcome.winner) == ("oware", ("F", "f"), "north")
    with pytest.raises(ValueError, match="version 2, which needs a newer ayoayo"):
        pickle.loads(stored.replace(b"K\x01", b"K\x02"))


def test_the_repr_makes_the_game_again():
    for game in [Game(), Game("kalah,seeds=2", moves="EF"), Game("layli-goobalay", UURS, "d")]:
        assert eval(repr(game)) == game
    game.resign("north")
    assert repr(game).endswith("moves='d'): South wins: North resigned>")


def test_the_column_of_a_letter():
    assert [column(letter) for letter in "AFaf"] == [0, 5, 0, 5]
    for text in ["", "AB", "G"]:
        with pytest.raises(ValueError, match="is not a hole"):
            column(text)


def test_the_picture_has_every_seed_and_count():
    game = Game(moves="Bb")
    picture = ElementTree.fromstring(game._repr_svg_())
    heaps = picture.findall("{*}g")
    assert [len(heap) for heap in heaps] == [*game.stores, *game.holes.values()]
    texts = [text.text for text in picture.findall("{*}text")]
    assert {"6", "10", "South to move: " + " ".join(game.legal_moves)} <= set(texts)
