"""Game records, with their tags, comments and variations."""

from __future__ import annotations

import copy
import io
import os
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, Any

from ayoayo import _native, _pickles, _shutdown
from ayoayo.errors import RecordError, RecordWarning
from ayoayo.game import Game, native_game

_CHUNK_SIZE = 1 << 16


@dataclass
class Move:
    """A move of a record, with what is said about it.

    Attributes:
        hole: Its letter.
        marks: Such as "!", "?!" and "$4".
        comments: Those after it.
        variations: Lines that could have been played in its place.
    """

    hole: str
    marks: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    variations: list[Line] = field(default_factory=list)


@dataclass
class Line:
    """A record's main line, or a variation.

    Attributes:
        moves: The moves, in order.
        comments: Those before the first move.
    """

    moves: list[Move] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)


class Record:
    """A game with its tags, comments and variations. It prints as OGN, the format of `ayo`.

    >>> record = Record(Game(moves="Bb"), {"South": "Adé"})
    >>> record.line.moves[0].comments.append("the usual start")
    >>> str(record).splitlines()[-1]
    '1. B+6 { the usual start } b+10 *'

    Its tags and its line may be changed freely. They are checked when the record is printed or its
    `game` is asked for, which raises a `RecordError` or a `TypeError` if they are wrong.

    Attributes:
        tags: Such as "Event", "South" and "North". Those for the rules, the start and the result
            are not here, since the game decides them.
        line: The moves.
    """

    def __init__(self, game: Game, tags: Mapping[str, str] | None = None) -> None:
        self._load(_native.Record(native_game(game)))
        self.tags.update(tags or {})

    @property
    def game(self) -> Game:
        """The main line, played out. It is a copy, so a move in it does not change the record."""
        return Game._wrap(self._original.with_line(self.line).game())

    def _load(self, original: _native.Record) -> None:
        self._original = original
        self.tags: dict[str, str] = dict(original.tags())
        with _shutdown.held_back():
            self.line: Line = original.line()

    def __str__(self) -> str:
        for name, value in self.tags.items():
            if not isinstance(name, str) or not isinstance(value, str):
                raise TypeError(f"a tag's name and value must be text, not {name!r}: {value!r}")
        return self._original.with_line(self.line).with_tags(list(self.tags.items())).to_ogn()

    def __repr__(self) -> str:
        return f"<Record of {self._original.game().rules()}, with tags {self.tags!r}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return str(self) == str(other)

    def __copy__(self) -> Record:
        record = type(self).__new__(type(self))
        vars(record).update(vars(self))
        return record

    def __deepcopy__(self, memo: dict[int, Any]) -> Record:
        record = copy.copy(self)
        record.tags = dict(self.tags)
        record.line = copy.deepcopy(self.line, memo)
        return record

    def __getstate__(self) -> tuple[int, tuple[str, dict[str, str]]]:
        # The tags go beside the text, which has a placeholder for each usual tag that is missing.
        return _pickles.VERSION, (str(self), self.tags)

    def __setstate__(self, state: tuple[int, tuple[str, dict[str, str]]]) -> None:
        text, tags = _pickles.contents(state)
        entry = _reader(io.StringIO(text), None, None).read()
        assert entry is not None, "a reader gives a record or an error before it ends"
        # Any remarks on it were made when it was first read.
        original, _ = entry
        self._load(original)
        self.tags = dict(tags)


def read_records(
    file: str | os.PathLike[str] | IO[bytes] | IO[str],
    rules: str | None = None,
    *,
    numbers: str | None = None,
    skip_errors: bool = False,
) -> Iterator[Record]:
    """Reads the games of a file, one at a time, as `ayo replay` does.

    It takes OGN, PlayStrategy's exports and bare lists of moves. Whatever is doubtful, or had to be
    worked out, is told by a `RecordWarning`.

    Args:
        file: A path, or an open file.
        rules: For games that name none. By default they are Ayoayo, or Oware if they are in
            PlayStrategy's notation.
        numbers: How holes that are given by number are numbered: "1-6", "0-5", "1-12", "0-11" or
            "1-13". By default, in the one way that makes the game legal.
        skip_errors: Warn of a game that cannot be read and go on, rather than raise a
            `RecordError`.
    """
    if isinstance(file, str | os.PathLike):
        with open(file, "rb") as opened:
            yield from _read(opened, rules, numbers, skip_errors)
    elif hasattr(file, "read"):
        yield from _read(file, rules, numbers, skip_errors)
    else:
        raise TypeError(f"file must be a path or an open file, not {type(file).__name__}")


def parse_records(
    text: str, rules: str | None = None, *, numbers: str | None = None, skip_errors: bool = False
) -> list[Record]:
    """The games in some text. The other arguments are as for `read_records`.

    >>> [record] = parse_records("1. F f 2. B e", "oware")
    >>> record.game
    Game('oware', moves='FfBe')
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}")
    return list(_read(io.StringIO(text), rules, numbers, skip_errors))


def _read(
    file: IO[bytes] | IO[str], rules: str | None, numbers: str | None, skip_errors: bool
) -> Iterator[Record]:
    # A warning is to point past this function and its caller, to the user's code.
    users_frame = 3
    reader = _reader(file, rules, numbers)
    while True:
        try:
            with _shutdown.held_back():
                entry = reader.read()
        except RecordError as error:
            if not skip_errors:
                raise
            warnings.warn(f"skipped {error}", RecordWarning, stacklevel=users_frame)
            continue
        if entry is None:
            return
        original, remarks = entry
        for remark in remarks:
            warnings.warn(remark, RecordWarning, stacklevel=users_frame)
        record = Record.__new__(Record)
        record._load(original)
        yield record


def _reader(file: IO[bytes] | IO[str], rules: str | None, numbers: str | None) -> _native.Reader:
    def next_chunk() -> bytes:
        chunk = file.read(_CHUNK_SIZE)
        return chunk.encode() if isinstance(chunk, str) else chunk

    return _native.Reader(next_chunk, rules, numbers)
