"""Endgame tables on disk."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import SupportsIndex, TypeAlias

from ayoayo import _arguments, _long_calls, _native
from ayoayo.errors import TableError
from ayoayo.game import Game, native_game
from ayoayo.progress import ProgressOption

Folder: TypeAlias = str | os.PathLike[str] | None


class Tables:
    """The exact gain of every board of one rule set, up to some number of seeds.

    These are the files of `ayo tables`. An `Engine` or a `Solver` reads them by itself if they are
    in the usual folder. If not, pass it the folder, or this object, as `tables`.
    That folder must exist.

    Args:
        rules: Ayoayo, Endodoi, Awari or Kalah, with any options.
        folder: It holds a folder for each rule set. By default it is the one that `ayo` uses.
    """

    def __init__(self, rules: str = "ayoayo", folder: Folder = None) -> None:
        self._inner = _native.Tables(rules, folder)

    @property
    def rules(self) -> str:
        """The rule set, without its `seeds` option, which changes only the start."""
        return self._inner.rules()

    @property
    def folder(self) -> Path:
        """The folder that holds a folder for each rule set."""
        return self._inner.root()

    @property
    def seeds(self) -> int:
        """The most seeds on a board that is in the tables. With no files, it is 0."""
        return self._inner.seeds()

    @classmethod
    def build(
        cls,
        seeds: SupportsIndex,
        rules: str = "ayoayo",
        folder: Folder = None,
        *,
        threads: SupportsIndex | None = None,
        progress: ProgressOption = False,
    ) -> Tables:
        """Builds the files that are missing or damaged, up to this many seeds, and opens them all.

        It uses every core, unless `threads` says otherwise. After Ctrl-C, another call goes on from
        the last whole file.
        """
        seeds = _arguments.integer("seeds", seeds, 0, _native.MAX_SEEDS)
        threads = _arguments.threads(threads)
        # The working folder may change during the build.
        folder = None if folder is None else Path(folder).absolute()
        _long_calls.run(
            partial(_native.Tables.start_build, rules, folder, seeds, threads), progress
        )
        return cls(rules, folder)

    def gain(self, game: Game) -> int | None:
        """How many more seeds than the opponent the side to move takes from here, under best play.

        It is None if the board has too many seeds. It ignores the game's earlier positions, which
        `solve` allows for.
        """
        return self._inner.gain(native_game(game))

    def verify(
        self, *, threads: SupportsIndex | None = None, progress: ProgressOption = False
    ) -> None:
        """Checks every entry by the seed-by-seed rules, and raises a `TableError` if one fails."""
        if self.seeds == 0:
            raise TableError(f"there are no tables of {self.rules} in {self.folder}")
        _long_calls.run(partial(self._inner.start_verify, _arguments.threads(threads)), progress)

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"<Tables of {self.rules} to {self.seeds} seeds, in {self.folder}>"
