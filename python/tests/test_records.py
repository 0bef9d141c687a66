import copy
import io
import pickle
import random

import pytest

from ayoayo import (
    VARIANTS,
    Game,
    Line,
    Move,
    Record,
    RecordError,
    RecordWarning,
    parse_records,
    read_records,
)
from support import ayo, python, random_game

ANNOTATED = """[South "Adé"]
[Opening "Second hole"]

{ A lesson } 1. B! { the usual start } b ( 1... a?! ) *
"""
SECOND_IS_BAD = '[Event "1"]\n\n1. B *\n\n[Event "2"]\n\n1. B b 2. A *\n\n[Event "3"]\n\n1. C *\n'


def test_a_record_in_parts():
    [record] = parse_records(ANNOTATED)
    assert record.tags == {"South": "Adé", "Opening": "Second hole"}
    assert record.game == Game(moves="Bb")
    assert record.line == Line(
        [Move("B", ["!"], ["the usual start"]), Move("b", variations=[Line([Move("a", ["?!"])])])],
        ["A lesson"],
    )


def test_it_prints_as_the_command_does():
    [record] = parse_records(ANNOTATED)
    assert str(record).strip() == ayo("replay", "-", "--ogn", input=ANNOTATED).stdout.strip()


def test_games_are_read_back_from_any_kind_of_file(tmp_path):
    # They fill several of the chunks that a file is read in.
    games = [random_game(rules, random.Random(seed)) for rules in VARIANTS for seed in range(25)]
    games.append(Game(moves="B"))
    games[-1].resign("north")
    text = "\n".join(str(Record(game, {"South": "Ọ̀ta" * 15})) for game in games)
    assert len(text) > 1 << 16
    path = tmp_path / "games.ogn"
    path.write_text(text, encoding="utf-8")
    for file in [path, str(path), io.StringIO(text), io.BytesIO(text.encode("utf-16"))]:
        assert [record.game for record in read_records(file)] == games


def test_changes_are_written():
    [record] = parse_records(ANNOTATED)
    del record.tags["Opening"]
    record.tags["North"] = 'a "quoted" name\n[Rules "oware"]'
    record.line.moves.append(Move("B", comments=["new"]))
    [again] = parse_records(str(record))
    assert again.game == record.game == Game(moves="BbB")
    assert again.tags["North"] == 'a "quoted" name [Rules "oware"]'
    assert "Opening" not in again.tags
    assert again.line == record.line


def test_wrong_changes_are_refused():
    with pytest.raises(RecordError, match="Rules"):
        str(Record(Game(), {"Rules": "oware"}))

    record = Record(Game(moves="B"))
    record.line.moves.append(Move("B"))
    with pytest.raises(RecordError, match="North is to move"):
        str(record)
    assert repr(record) == "<Record of ayoayo, with tags {}>"

    record = Record(Game(moves="B"))
    record.line.moves[0].variations.append(record.line)
    with pytest.raises(RecordError, match="nest"):
        str(record)


@pytest.mark.parametrize(
    ("line", "tags", "why"),
    [
        (Line(["B"]), {}, "a str in place of a Move"),
        (Line([Move("B", variations=[[Move("C")]])]), {}, "a list in place of a Line"),
        (Line(comments="text"), {}, "comments must be a list"),
        (Line(comments=range(10**13)), {}, "comments must be a list"),
        (Line([Move("B", marks=[1])]), {}, "marks must be text"),
        (Line(), {"Round": 1}, "must be text, not 'Round': 1"),
    ],
)
def test_a_wrong_type_is_named(line, tags, why):
    record = Record(Game(), tags)
    record.line = line
    with pytest.raises(TypeError, match=why):
        str(record)


def test_copies_are_whole_and_independent():
    [record] = parse_records(ANNOTATED)
    for twin in [copy.deepcopy(record), pickle.loads(pickle.dumps(record))]:
        assert twin == record
        assert (twin.tags, twin.line) == (record.tags, record.line)
        twin.line.moves.pop()
        assert twin != record


def test_a_pickle_of_version_1_opens():
    stored = b'cayoayo.records\nRecord\n)\x81(K\x01(V[Rules "oware"]\\u000a\\u000a1. F f *\n}ttb.'
    assert pickle.loads(stored).game == Game("oware", moves="Ff")


def test_a_bad_game_is_named_or_skipped():
    with pytest.raises(RecordError, match="game 2, line 7") as caught:
        parse_records(SECOND_IS_BAD)
    assert (caught.value.game, caught.value.line) == (2, 7)

    with pytest.warns(RecordWarning, match="skipped game 2, line 7") as warned:
        records = parse_records(SECOND_IS_BAD, skip_errors=True)
    assert [record.tags["Event"] for record in records] == ["1", "3"]
    assert warned[0].filename == __file__


def test_what_is_doubtful_or_guessed_is_a_warning():
    with pytest.warns(RecordWarning, match=r"marked \+5 but captures 6"):
        parse_records('[Rules "ayoayo"]\n\n1. B+5 *')
    with pytest.warns(RecordWarning, match="numbered 1-6"):
        [guessed] = parse_records("6 6 2 5", "oware")
    [told] = parse_records("5 5 1 4", "oware", numbers="0-5")
    assert guessed.game == told.game == Game("oware", moves="FfBe")


def test_a_program_can_exit_while_a_daemon_thread_reads():
    result = python(
        "import threading, time; from ayoayo import read_records\n"
        "reading = threading.Event()\n"
        "class Slow:\n"
        "    def read(self, size):\n"
        "        reading.set()\n"
        "        for _ in range(300): time.sleep(0.0001)\n"
        "        return b'[Event \"1\"]\\n\\n1. B *\\n\\n' * 2\n"
        "threading.Thread(target=list, args=[read_records(Slow())], daemon=True).start()\n"
        "reading.wait()"
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_a_files_own_errors_come_through(tmp_path):
    with pytest.raises(FileNotFoundError):
        next(read_records(tmp_path / "missing.ogn"))

    class Interrupted(io.RawIOBase):
        def read(self, size):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        next(read_records(Interrupted(), skip_errors=True))
