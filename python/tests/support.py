"""What several tests use."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import ayoayo

ROOT = Path(__file__).parents[2]
AYO = str(Path(sysconfig.get_path("scripts")) / "ayo")

# It has 22 seeds on the board, and takes a moment to solve.
MIDDLE_GAME = "0-0-1-2-2-1-1-1-0-1-8-5-3-23-N"


def ayo(*arguments, **options):
    return subprocess.run(
        [AYO, *arguments], capture_output=True, encoding="utf-8", check=False, **options
    )


def ayo_json(*arguments):
    result = ayo(*arguments, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


def random_game(rules, rng, most_moves=1000):
    game = ayoayo.Game(rules)
    while not game.is_over and len(game.moves) < most_moves:
        game.play(rng.choice(game.legal_moves))
    return game
