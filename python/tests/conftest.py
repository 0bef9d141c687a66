"""The tests run against the installed wheel, and never touch the user's own tables."""

import os
import signal
import tempfile

_data_folder = tempfile.TemporaryDirectory()


def pytest_configure():
    # A shell's background jobs ignore Ctrl-C, and so would the calls that tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # One of these decides the platform's data folder, here and in each `ayo` that a test starts.
    for name in ["HOME", "XDG_DATA_HOME", "APPDATA"]:
        os.environ[name] = _data_folder.name


def pytest_unconfigure():
    _data_folder.cleanup()
