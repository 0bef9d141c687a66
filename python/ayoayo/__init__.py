"""Ayoayo, the Yoruba mancala game, and seven of its relatives.

>>> import ayoayo
>>> game = ayoayo.Game("kalah,seeds=2")
>>> game.play("E")
>>> ayoayo.solve(game).value
6

`Game` is one game, and `Games` is thousands at once, in NumPy arrays. `Engine` plays and analyses.
`solve` and `solve_many` give exact values, and `benchmark.score` counts a policy's errors.
`read_records` reads games from a file.

The environments are in `ayoayo.pettingzoo` and `ayoayo.gymnasium`, which need those packages.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ayoayo._native import VERSION as _VERSION

__version__: str = _VERSION

# The public names are listed in `_api`. They are imported on first use, because the `ayo` command
# starts by importing this file, and NumPy takes far longer to load than most commands take to run.
if TYPE_CHECKING:
    from ayoayo import benchmark as benchmark
    from ayoayo._api import *
else:

    def __getattr__(name: str) -> object:
        # Python also asks here before it imports a private module, which must not load the rest.
        is_private = name.startswith("_") and name != "__all__"
        if not is_private:
            _load_public_names()
        if name not in globals():
            raise AttributeError(f"module 'ayoayo' has no attribute {name!r}")
        return globals()[name]

    def _load_public_names() -> None:
        api = import_module("ayoayo._api")
        for name in [*api.__all__, "__all__"]:
            globals().setdefault(name, getattr(api, name))
        import_module("ayoayo.benchmark")

    def __dir__() -> list[str]:
        return [*import_module("ayoayo._api").__all__, "__version__", "benchmark"]
