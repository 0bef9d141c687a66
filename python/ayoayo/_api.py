"""The names that `ayoayo` itself has."""

from ayoayo.engine import LEVELS, Analysis, Engine, MoveValue
from ayoayo.errors import IllegalMoveError, RecordError, RecordWarning, TableError
from ayoayo.game import VARIANTS, Event, Game, Outcome, Side, column
from ayoayo.games import Games, StepResult
from ayoayo.progress import Progress
from ayoayo.records import Line, Move, Record, parse_records, read_records
from ayoayo.solver import Labels, Solution, Solver, solve, solve_many
from ayoayo.tables import Tables

__all__ = [
    "LEVELS",
    "VARIANTS",
    "Analysis",
    "Engine",
    "Event",
    "Game",
    "Games",
    "IllegalMoveError",
    "Labels",
    "Line",
    "Move",
    "MoveValue",
    "Outcome",
    "Progress",
    "Record",
    "RecordError",
    "RecordWarning",
    "Side",
    "Solution",
    "Solver",
    "StepResult",
    "TableError",
    "Tables",
    "column",
    "parse_records",
    "read_records",
    "solve",
    "solve_many",
]
