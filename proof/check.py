"""Checks a proof that one side wins Ayoayo: python3 proof/check.py proof/ayoayo.txt

It follows docs/proof.md, and shares no code with the program that wrote the proof.
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

SIDES = ["south", "north"]
LETTERS = "ABCDEFabcdef"
ROWS = [range(6), range(6, 12)]
MOST_LAPS = 4096
OPTIONS = {  # The first value of each is the usual one.
    "skip": ["lap", "move", "none"],
    "take-last-seed": ["no", "yes"],
    "grand-slam": ["allowed", "barred"],
    "seeds": ["4", "1", "2", "3", "5", "6"],
}
Rules = dict[str, str]


class Position(NamedTuple):
    holes: tuple[int, ...]  # A to F, then a to f
    stores: tuple[int, ...]  # South's, then North's
    mover: int  # 0 for South, 1 for North


def require(condition: object, fault: str, where: object = "") -> None:
    if not condition:
        raise ValueError(f"{fault} {where}".strip())


def sow(rules: Rules, position: Position, first: int) -> Position | None:
    """The position after a move, or None if its relay is endless."""
    holes = list(position.holes)
    stores = list(position.stores)
    hole = first
    for _ in range(MOST_LAPS):
        skipped = {"lap": hole, "move": first, "none": None}[rules["skip"]]
        hand = holes[hole]
        holes[hole] = 0
        while hand > 0:
            hole = (hole + 1) % 12
            if hole != skipped:
                holes[hole] += 1
                hand -= 1
        if holes[hole] > 1:
            continue
        facing = 11 - hole
        if hole in ROWS[position.mover] and holes[facing] > 0:
            for taken in [facing, hole] if rules["take-last-seed"] == "yes" else [facing]:
                stores[position.mover] += holes[taken]
                holes[taken] = 0
        return Position(tuple(holes), tuple(stores), 1 - position.mover)
    return None


def legal_moves(rules: Rules, position: Position) -> dict[str, Position]:
    """The position after each legal move, by its letter, in the order of the letters."""
    moves = {}
    for hole in ROWS[position.mover]:
        if position.holes[hole] > 0 and (after := sow(rules, position, hole)):
            moves[LETTERS[hole]] = after

    def opponent_has_seeds(board: Position) -> bool:
        return any(board.holes[hole] for hole in ROWS[1 - position.mover])

    feeding = {letter: after for letter, after in moves.items() if opponent_has_seeds(after)}
    must_feed = rules["grand-slam"] == "barred" or not opponent_has_seeds(position)
    return feeding if must_feed and feeding else moves


def walk(rules: Rules, winner: int, letters: Iterator[str]) -> int:
    """Plays the winner's moves against every reply, and returns how many positions that took."""
    start = Position((int(rules["seeds"]),) * 12, (0, 0), 0)
    half = sum(start.holes) // 2
    is_on_path: dict[Position, bool] = {}
    stack = [("enter", start)]
    while stack:
        step, position = stack.pop()
        lead = position.stores[winner] - position.stores[1 - winner]
        if step == "leave":
            is_on_path[position] = False
        elif position in is_on_path:
            require(lead > 0 or not is_on_path[position], "a cycle does not win:", position)
        elif position.stores[winner] <= half:
            moves = legal_moves(rules, position)
            if not moves:
                # The player who cannot move forfeits the seeds on the board.
                left = sum(position.holes)
                margin = lead - left if position.mover == winner else lead + left
                require(margin > 0, "the game ends with no win:", position)
                continue
            if position.mover == winner:
                letter = next(letters, "")
                require(letter, "it is cut short: there is no move for", position)
                require(letter in moves, f"the move {letter} is illegal:", position)
                moves = {letter: moves[letter]}
            is_on_path[position] = True
            stack.append(("leave", position))
            stack.extend(("enter", after) for after in reversed(moves.values()))
    require(next(letters, "") == "", "moves are left over")
    return len(is_on_path)


def read_rules(line: str) -> Rules:
    game, *choices = line.split(",")
    require(game == "rules ayoayo", "this checker knows only Ayoayo, not", repr(line))
    rules = {name: values[0] for name, values in OPTIONS.items()}
    for choice in choices:
        name, _, value = choice.partition("=")
        require(value in OPTIONS.get(name, []), "there is no option", repr(choice))
        rules[name] = value
    return rules


def check(text: str) -> str:
    """What a proof shows. It raises a ValueError if the proof does not hold."""
    lines = text.split("\n")
    require(lines[0] == "ayoayo proof 1", "it is not a proof in format 1")
    require(len(lines) >= 5 and lines[-2:] == ["end", ""], 'it must stop at "end" and a line feed')
    rules = read_rules(lines[1])
    require(lines[2] in ["winner south", "winner north"], "it names no winner")
    winner = lines[2].removeprefix("winner ")
    require(all(line and set(line) <= set(LETTERS) for line in lines[3:-2]), "a line is not moves")
    positions = walk(rules, SIDES.index(winner), iter("".join(lines[3:-2])))
    return f"{winner.title()} wins {lines[1].removeprefix('rules ')}: {positions:,} positions."


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        with open(sys.argv[1], encoding="utf-8-sig") as file:
            print(check(file.read()))
    except (OSError, ValueError) as error:
        sys.exit(f"{sys.argv[1]} proves nothing: {error}")
