import hashlib
from importlib import resources

import numpy as np
import pytest

from ayoayo import Game, IllegalMoveError, benchmark, solve_many

BENCHMARK = benchmark.load()
LABELS = BENCHMARK.labels
SEEDS = BENCHMARK.observations[:, :12].sum(axis=1)


def test_the_file_never_changes():
    stored = resources.files("ayoayo").joinpath("benchmark-1.tsv").read_bytes()
    assert hashlib.sha256(stored).hexdigest().startswith("50f55ee4c2ae911d")


def test_each_stage_has_a_thousand_real_choices():
    assert [np.isin(SEEDS, seeds).sum() for seeds in benchmark.STAGES.values()] == [1000] * 4
    assert len(np.unique(BENCHMARK.observations[:, :12], axis=0)) == 4000
    assert (LABELS.legal & ~LABELS.optimal).any(axis=1).all()
    masks = [Game(position=position).legal_mask() for position in BENCHMARK.positions]
    assert np.array_equal(LABELS.legal, masks)


def test_the_solver_gives_the_same_values():
    # The whole takes minutes, and `tools/measure_labels.py` checks it.
    sample = np.flatnonzero(SEEDS <= 12).tolist() + list(range(0, 4000, 400))
    assert np.array_equal(solve_many(BENCHMARK.observations[sample]).moves, LABELS.moves[sample])


def test_perfect_play_loses_nothing():
    score = benchmark.score(lambda observations, legal: LABELS.moves.argmax(axis=1))
    assert (score.optimal, score.seeds_lost) == (1, 0)


def test_one_mistake_counts_once_in_its_own_stage():
    index = np.flatnonzero(SEEDS <= 12)[0]
    columns = LABELS.moves.argmax(axis=1)
    columns[index] = np.flatnonzero(LABELS.legal[index] & ~LABELS.optimal[index])[0]
    loss = int(LABELS.value[index] - LABELS.moves[index, columns[index]])

    score = benchmark.score(lambda observations, legal: columns)
    assert (score.optimal, score.seeds_lost) == pytest.approx((3999 / 4000, loss / 4000))
    ending = score.stages["ending"]
    assert (ending.optimal, ending.seeds_lost) == pytest.approx((0.999, loss / 1000))
    assert score.stages["opening"].optimal == 1
    assert "ending      99.9%" in str(score)


def test_probabilities_give_the_expected_score():
    def first(observations, legal):
        return legal.argmax(axis=1)

    def half_first_half_best(observations, legal):
        return (np.eye(6)[first(observations, legal)] + np.eye(6)[LABELS.moves.argmax(axis=1)]) / 2

    whole = benchmark.score(first)
    half = benchmark.score(half_first_half_best)
    assert half.seeds_lost == pytest.approx(whole.seeds_lost / 2)
    assert half.optimal == pytest.approx((whole.optimal + 1) / 2)
    assert benchmark.score(benchmark.one_at_a_time(lambda game: game.legal_moves[0])) == whole


@pytest.mark.parametrize(
    ("policy", "error", "why"),
    [
        (lambda _, legal: np.zeros(4000, int), IllegalMoveError, "column 0 is illegal in"),
        (lambda _, legal: np.full(4000, -1), IllegalMoveError, "position 0: .*no column -1"),
        (lambda _, legal: np.full((4000, 6), 1 / 6), IllegalMoveError, "is illegal in"),
        (lambda _, legal: legal * 2.0, ValueError, "not probabilities"),
        (lambda _, legal: np.full((4000, 6), np.nan), ValueError, "not probabilities"),
        (lambda _, legal: np.zeros(4000), TypeError, "must be integers"),
        (lambda _, legal: 0, ValueError, r"gave shape \(\)"),
    ],
)
def test_a_bad_answer_is_refused(policy, error, why):
    with pytest.raises(error, match=why):
        benchmark.score(policy)


def test_no_caller_can_spoil_it():
    def vandal(observations, legal):
        columns = legal.argmax(axis=1)
        observations[:] = 0
        legal[:] = True
        return columns

    before = benchmark.score(vandal)
    benchmark.load().labels.moves[:] = 0
    assert benchmark.score(vandal) == before
