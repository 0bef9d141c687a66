"""The `ayo` that the wheel installs."""

import re
import signal
import subprocess
import sys
import urllib.request

import pytest

import ayoayo
from support import AYO, ayo, python


def test_it_has_the_packages_version():
    assert ayo("--version").stdout == f"ayo {ayoayo.__version__}\n"
    as_module = subprocess.check_output([sys.executable, "-m", "ayoayo", "--help"], text=True)
    assert "Usage: ayo" in as_module


def test_exit_statuses():
    refused = ayo("show", "--moves", "Bc?x")
    assert (refused.returncode, refused.stderr[:6]) == (1, "error:")
    assert ayo("no-such-command").returncode == 2


def test_it_does_not_wait_for_numpy():
    assert python("import ayoayo.__main__, sys; print('numpy' in sys.modules)").stdout == "False\n"


@pytest.mark.parametrize("name", ["errors.TableError", "benchmark.score", "Game", "__all__"])
def test_any_public_name_may_be_the_first_that_is_used(name):
    assert python(f"import ayoayo; ayoayo.{name}").stderr == ""


def test_it_serves_the_web_app(tmp_path):
    command = [AYO, "serve", "--port", "0", "--db", tmp_path / "games.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0]
            no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with no_proxy.open(url) as response:
                assert b"<title>Ayoayo" in response.read()
        finally:
            server.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_ctrl_c_ends_a_command_that_does_not_catch_it():
    with subprocess.Popen([AYO, "uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(b"isready\n")
        engine.stdin.flush()
        assert engine.stdout.readline() == b"readyok\n"
        engine.send_signal(signal.SIGINT)
        assert engine.wait(timeout=60) == -signal.SIGINT
