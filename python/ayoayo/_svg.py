"""Draws a board, in the web app's colours. South's row is below, and its store on the right."""

import math
from collections.abc import Mapping, Sequence
from html import escape

_PAPER = "#f3ead7"
_INK = "#2b1a0e"
_FAINT = "#a3927a"
_WOOD = "#8f552b"
_HOLLOW = "#35190a"
_RIM = "#d39a5c"
_SEED = "#aab594"
_BADGES = {"south": "#f7e3b8", "north": "#27336b"}
_BADGE_TEXT = {"south": _INK, "north": "#ffffff"}

_WIDTH = 640
_STATUS_Y = 316
_LINE_HEIGHT = 22
_HOLE_RADIUS = 33
_HOLE_SPACING = 74
_FIRST_HOLE_X = 135
_MIDDLE_Y = 146
# How far from the middle line a row's holes, counts and letters are.
_HOLE_OFFSET = 38
_COUNT_OFFSET = 92
_LETTER_OFFSET = 131
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def draw(
    *,
    holes: Mapping[str, int],
    uurs: Mapping[str, str],
    stores: tuple[int, int],
    legal_moves: Sequence[str],
    status: str,
) -> str:
    status_lines = status.splitlines()
    height = _STATUS_Y + _LINE_HEIGHT * len(status_lines)
    shapes = [
        f'<rect width="{_WIDTH}" height="{height}" rx="12" fill="{_PAPER}"/>',
        f'<rect x="10" y="32" width="{_WIDTH - 20}" height="228" rx="44" fill="{_WOOD}"/>',
        _store("south", _WIDTH - 58, stores[0]),
        _store("north", 58, stores[1]),
    ]
    for index, (letter, seeds) in enumerate(holes.items()):
        shapes.append(_hole(letter, index % 6, seeds, uurs.get(letter), letter in legal_moves))
    for number, line in enumerate(status_lines):
        shapes.append(_text(_WIDTH / 2, _STATUS_Y - 6 + _LINE_HEIGHT * number, line, _INK))

    counts = ", ".join(f"{letter} {seeds}" for letter, seeds in holes.items())
    description = escape(f"{counts}. South has {stores[0]}, and North {stores[1]}. {status}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" '
        'style="max-width:100%" font-family="sans-serif" font-size="17" text-anchor="middle" '
        f'role="img"><desc>{description}</desc>{"".join(shapes)}</svg>'
    )


def _hole(letter: str, column: int, seeds: int, uur_owner: str | None, is_legal: bool) -> str:
    side = "south" if letter.isupper() else "north"
    x = _FIRST_HOLE_X + _HOLE_SPACING * (column if side == "south" else 5 - column)
    y = _row_y(side, _HOLE_OFFSET)
    rim = f'stroke="{_RIM}" stroke-width="2"'
    if uur_owner is not None:
        rim = f'stroke="{_BADGES[uur_owner]}" stroke-width="6" stroke-dasharray="9 4"'
    return (
        f'<circle cx="{x}" cy="{y}" r="{_HOLE_RADIUS}" fill="{_HOLLOW}" {rim}/>'
        + _seeds(x, y, seeds, stretch=1)
        + _count(side, x, seeds)
        + _text(x, _row_y(side, _LETTER_OFFSET), letter, _INK if is_legal else _FAINT)
    )


def _store(side: str, x: int, seeds: int) -> str:
    half_height = _HOLE_OFFSET + _HOLE_RADIUS
    return (
        f'<rect x="{x - _HOLE_RADIUS}" y="{_MIDDLE_Y - half_height}" width="{2 * _HOLE_RADIUS}" '
        f'height="{2 * half_height}" rx="{_HOLE_RADIUS}" fill="{_HOLLOW}" stroke="{_RIM}" '
        'stroke-width="2"/>'
        + _seeds(x, _MIDDLE_Y, seeds, stretch=2.2)
        + _count(side, x, seeds)
        + _text(x, _row_y(side, _LETTER_OFFSET), side.title(), _INK)
    )


def _seeds(x: float, y: float, count: int, stretch: float) -> str:
    """A heap, laid out as a sunflower's seeds are. It is `stretch` times as tall as it is wide."""
    seed_radius = 6
    room = _HOLE_RADIUS - seed_radius - 3
    spread = min(8.5 * math.sqrt(count / stretch), room)
    circles = []
    for number in range(count):
        distance = 0 if count == 1 else spread * math.sqrt((number + 0.5) / count)
        angle = number * _GOLDEN_ANGLE
        seed_x = x + distance * math.cos(angle)
        seed_y = y + distance * math.sin(angle) * stretch
        circles.append(f'<circle cx="{seed_x:.1f}" cy="{seed_y:.1f}" r="{seed_radius}"/>')
    return f'<g fill="{_SEED}" stroke="{_HOLLOW}">{"".join(circles)}</g>'


def _count(side: str, x: int, seeds: int) -> str:
    y = _row_y(side, _COUNT_OFFSET)
    if seeds == 0:
        return _text(x, y, "0", _BADGES["south"])
    badge = (
        f'<rect x="{x - 18}" y="{y - 14}" width="36" height="28" rx="9" fill="{_BADGES[side]}"/>'
    )
    return badge + _text(x, y, str(seeds), _BADGE_TEXT[side])


def _row_y(side: str, offset: int) -> int:
    return _MIDDLE_Y + offset if side == "south" else _MIDDLE_Y - offset


def _text(x: float, y: float, text: str, colour: str) -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em" fill="{colour}">{escape(text)}</text>'
