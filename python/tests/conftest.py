"""The tests run against the installed wheel, and never touch the user's own tables."""

import os
import tempfile

_data_folder = tempfile.TemporaryDirectory()


def pytest_configure():
    # One of these decides the platform's data folder, here and in each `ayo` that a test starts.
    for name in ["HOME", "XDG_DATA_HOME", "APPDATA"]:
        os.environ[name] = _data_folder.name


def pytest_unconfigure():
    _data_folder.cleanup()
