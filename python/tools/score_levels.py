"""Scores random play and each level on `ayoayo.benchmark`, as the rows of a Markdown table."""

import functools
import tempfile

import ayoayo
from ayoayo import benchmark

SEED = 2026


def print_row(name: str, score: benchmark.Score) -> None:
    cells = [name, f"{score.optimal:.1%}", f"{score.seeds_lost:.3f}"]
    cells += [f"{stage.optimal:.1%}" for stage in score.stages.values()]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    print(f"| Player | Optimal | Seeds lost | {' | '.join(benchmark.STAGES)} |")
    print_row("Random", benchmark.score(lambda _, legal: legal / legal.sum(axis=1, keepdims=True)))
    # Level 8 would be stronger with whatever tables this machine has on disk.
    with tempfile.TemporaryDirectory() as no_tables:
        engine = ayoayo.Engine(tables=no_tables)
        for level, name in ayoayo.LEVELS.items():
            choose = functools.partial(engine.choose, level=level, seed=SEED)
            print_row(f"{level}, {name}", benchmark.score(benchmark.one_at_a_time(choose)))


if __name__ == "__main__":
    main()
