"""One line on standard error that shows how long work is getting on."""

from __future__ import annotations

import sys
import time

# Work that is done sooner shows nothing.
PATIENCE_SECONDS = 1.0
REDRAW_SECONDS = 0.2


def is_interactive() -> bool:
    """Whether a person waits at Python's prompt, or in a notebook."""
    return hasattr(sys, "ps1") or "ipykernel" in sys.modules


class ProgressLine:
    def __init__(self) -> None:
        self._next_draw = time.monotonic() + PATIENCE_SECONDS
        self._width = 0

    def __call__(self, title: str, done: int, total: int) -> None:
        if time.monotonic() < self._next_draw:
            return
        self._next_draw = time.monotonic() + REDRAW_SECONDS
        line = f"{title}: {done:,} of {total:,} ({done / max(total, 1):.0%})"
        self._width = max(self._width, len(line))
        print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
