"""The ``nimtris`` command, which ``python -m nimtris`` runs too."""

import signal
import sys

from ._native import run_command


def main() -> None:
    # The command handles Ctrl-C itself. If Ctrl-C was ignored at the start, it stays ignored.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["nimtris", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
