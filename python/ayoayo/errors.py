"""The package's own exceptions. Any other bad argument raises a `ValueError` or a `TypeError`."""


class IllegalMoveError(ValueError):
    """A move cannot be played, and nothing has changed. The message says why.

    Attributes:
        game: In `Games.step`, the index of the first game with such a move. Otherwise None.
    """

    def __init__(self, message: str, game: int | None = None) -> None:
        super().__init__(message)
        self.game = game


class RecordError(ValueError):
    """A record cannot be read or written.

    Attributes:
        game: When reading, the game's place in the input, from 1. Otherwise None.
        line: When reading, the line of the input, from 1. Otherwise None.
    """

    def __init__(self, message: str, game: int | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.game = game
        self.line = line


class RecordWarning(UserWarning):
    """Something in a record is doubtful, or had to be worked out."""


class TableError(OSError):
    """Endgame tables cannot be built or read, or are wrong."""
