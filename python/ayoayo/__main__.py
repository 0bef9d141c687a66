"""The `ayo` command, which `python -m ayoayo` runs too."""

import signal
import sys

from ayoayo._native import run_command


def main() -> int:
    # Python's handler would only note Ctrl-C, for code that never gets to run.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command(["ayo", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
