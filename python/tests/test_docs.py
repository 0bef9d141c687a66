"""The examples in the docstrings and the manual, and the example script."""

import doctest
import importlib
import inspect
import pkgutil
import re
import subprocess
import sys

import pytest

import ayoayo
from support import ROOT

MODULES = ["ayoayo", *(f"ayoayo.{module.name}" for module in pkgutil.iter_modules(ayoayo.__path__))]


@pytest.mark.parametrize("name", MODULES)
def test_docstrings(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


def test_every_public_call_has_a_docstring():
    public = [getattr(ayoayo, name) for name in ayoayo.__all__]
    classes = [value for value in public if inspect.isclass(value)]
    for cls in classes:
        # A dataclass with no docstring is given its signature as one.
        assert cls.__doc__ and not cls.__doc__.startswith(f"{cls.__name__}("), cls

    members = [item for cls in classes for name, item in vars(cls).items() if name[0] != "_"]
    calls = [
        value
        for value in public + members
        if inspect.isfunction(value) or isinstance(value, property | classmethod)
    ]
    assert len(calls) > 40
    assert [call for call in calls if not call.__doc__] == []


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", manual, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted > 20
    assert results.failed == 0


def test_the_example_learns_and_plots(tmp_path):
    plot = tmp_path / "error.png"
    script = ROOT / "python/examples/self_play.py"
    command = [sys.executable, script, "--steps", "300", "--plot", plot]
    output = subprocess.check_output(command, text=True)
    losses = [float(loss) for loss in re.findall(r"([\d.]+) seeds lost", output)]
    assert losses[-1] < 0.9 * losses[0]
    assert plot.read_bytes().startswith(b"\x89PNG")
