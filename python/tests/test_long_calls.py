"""Each of these calls would take minutes at least, so none can pass by being quick."""

import _thread
import gc
import sys
import threading
import weakref

import pytest

from ayoayo import Engine, Game, Solver, Tables
from support import python

AWARI = Game("awari")
LONG_CALLS = {
    "choose": lambda _, **options: Engine().choose(Game("oware"), seconds=600, **options),
    "analyse": lambda _, **options: Engine().analyse(Game("oware"), seconds=600, **options),
    "solve": lambda _, **options: Solver("awari").solve(AWARI, **options),
    "solve_many": lambda _, **options: Solver("awari").solve_many([AWARI.position] * 3, **options),
    "build": lambda folder, **options: Tables.build(21, "awari", folder, threads=1, **options),
}


class Enough(Exception):
    pass


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_call(call, tmp_path):
    # The timer's thread needs the interpreter, so it can fire only if the call has released it.
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        call(tmp_path)


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_progress_comes_on_the_calling_thread_and_can_stop_the_call(call, tmp_path):
    def report(progress):
        assert threading.current_thread() is threading.main_thread()
        assert progress.fraction is None or 0 <= progress.fraction <= 1
        raise Enough(progress.message)

    with pytest.raises(Enough, match="depth|solving|building"):
        call(tmp_path, progress=report)


def test_progress_can_be_shown_and_is_erased(capsys):
    with pytest.raises(TimeoutError):
        Solver("awari").solve(AWARI, seconds=1, progress=True)
    shown = capsys.readouterr()
    assert shown.out == ""
    assert "\rsolving" in shown.err or "\rbuilding" in shown.err
    assert shown.err.endswith(" \r")


def test_a_busy_solver_says_so_and_works_afterwards():
    solver = Solver("awari")
    ending = Game("awari", "0-0-0-0-0-1-1-0-0-0-0-0-0-0-S")
    with pytest.raises(RuntimeError, match="this Solver is busy"):
        solver.solve(AWARI, progress=lambda _: solver.solve(ending))
    assert solver.solve(ending).value == 2


def test_a_program_can_exit_while_a_daemon_thread_is_in_a_call():
    result = python(
        "import threading, time; from ayoayo import Game, solve\n"
        "reported = threading.Event()\n"
        "def report(_):\n"
        "    reported.set()\n"
        "    while True: time.sleep(0.0001)\n"
        "call = lambda: solve(Game('awari'), progress=report)\n"
        "threading.Thread(target=call, daemon=True).start(); reported.wait()"
    )
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="it uses a POSIX timer")
def test_an_interrupt_at_any_moment_leaves_the_engine_free():
    result = python(
        "import faulthandler, random, signal; from ayoayo import Engine, Game\n"
        "faulthandler.dump_traceback_later(120, exit=True)\n"
        "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
        "engine = Engine(hash_mb=1); game = Game('jerin'); rng = random.Random(1)\n"
        "for _ in range(1000):\n"
        "    try:\n"
        "        signal.setitimer(signal.ITIMER_REAL, rng.uniform(0.00001, 0.001))\n"
        "        while True: engine.analyse(game, depth=1)\n"
        "    except KeyboardInterrupt: pass"
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_a_search_has_a_stack_of_its_own():
    result = python(
        "import threading; from ayoayo import Engine, Game\n"
        "threading.stack_size(128 << 10); Engine().analyse(Game('oware'), nodes=1_000_000)"
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_a_failed_call_does_not_keep_its_solver_alive():
    solver = Solver("awari")
    reference = weakref.ref(solver)
    gc.disable()
    try:
        solver.solve(AWARI, seconds=0.01)
    except TimeoutError:
        del solver
    finally:
        gc.enable()
    assert reference() is None


def test_a_build_that_is_stopped_still_warns_of_what_it_replaced(tmp_path):
    Tables.build(2, "awari", tmp_path)
    file = tmp_path / "awari/02.ayot"
    file.write_bytes(file.read_bytes()[:-1])

    def stop_once_past_it(_):
        if (tmp_path / "awari/03.ayot").exists():
            raise Enough

    with pytest.warns(UserWarning, match="damaged"), pytest.raises(Enough):
        LONG_CALLS["build"](tmp_path, progress=stop_once_past_it)


def test_the_game_may_change_during_a_call():
    game = Game("oware")

    def play_once(_):
        if not game.moves:
            game.play("A")

    assert Engine().choose(game, seconds=0.5, progress=play_once).isupper()
    assert game.moves == ("A",)
