"""Solves each stage of `ayoayo.benchmark` again from nothing, checks its values, and times that."""

import argparse
import sys
import tempfile
import time

import numpy as np

import ayoayo
from ayoayo import benchmark


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, help="by default, one for each core")
    threads = parser.parse_args().threads

    stored = benchmark.load()
    seeds_on_board = stored.observations[:, :12].sum(axis=1)
    for stage, seeds in benchmark.STAGES.items():
        is_in_stage = np.isin(seeds_on_board, seeds)
        with tempfile.TemporaryDirectory() as no_tables:
            started = time.perf_counter()
            solver = ayoayo.Solver(tables=no_tables, threads=threads)
            labels = solver.solve_many(stored.observations[is_in_stage])
            seconds = time.perf_counter() - started
        if not np.array_equal(labels.moves, stored.labels.moves[is_in_stage]):
            sys.exit(f"the solver disagrees with the benchmark in the stage {stage}")
        print(f"{stage:8}{seconds:8.2f} s", flush=True)


if __name__ == "__main__":
    main()
