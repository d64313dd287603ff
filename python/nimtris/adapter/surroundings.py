"""Keeps the script from waiting, pausing or touching the protocol."""

from __future__ import annotations

import _thread
import builtins
import contextlib
import io
import os
import random
import re
import signal
import sys
import threading
import time
from collections.abc import Iterator
from typing import Any, NoReturn

from .draws import Way, take_over_random
from .errors import TooSlow, WaitsForPerson
from .windows import replace_windows

seed_random = random.seed
ALARM = getattr(signal, "SIGALRM", signal.SIGINT)
SIGN_OF_WORK = 0.1  # Seconds of processor time. The watchdog itself takes far less.


def take_pipes() -> tuple[int, int]:
    """Private copies of standard input and output. What the script prints goes to errors."""
    requests, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.stdout = sys.stderr
    return requests, answers


def refuse_input(prompt: object = "") -> NoReturn:
    raise WaitsForPerson("input()")


def prepare_for_script() -> None:
    run_command, seed_generator = os.system, random.Random.seed

    def run_unless_cosmetic(command: str) -> int:
        cosmetic = re.match(r"(?i)\s*(cls|clear|pause|color|title)\b", command)
        return 0 if cosmetic else run_command(command)

    def seed_unless_from_the_clock(a: Any = None, version: int = 2) -> None:
        if a is not None:
            if Way.current:
                Way.current.give_up()  # From here on, its draws are no matter of chance.
            seed_random(a, version)

    def seed_own_generator(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed_generator(generator, random.getrandbits(64) if a is None else a, version)

    def name_in_script(name: str) -> Any:
        if name.startswith("__") or "__script__" not in sys.modules:
            raise AttributeError(name)
        return getattr(sys.modules["__script__"], name)

    # Python would run the script as `__main__`, which is where its pickles look for its classes.
    vars(sys.modules["__main__"])["__getattr__"] = name_in_script
    sys.dont_write_bytecode = True
    vars(builtins)["input"] = vars(builtins)["raw_input"] = refuse_input
    vars(time)["sleep"] = lambda seconds: None  # A pause for effect would make an audit last days.
    vars(os)["system"] = run_unless_cosmetic
    vars(random)["seed"] = seed_unless_from_the_clock
    random.Random.seed = seed_own_generator  # type: ignore[method-assign, assignment]
    take_over_random()
    replace_windows()


def let_workers_inherit_the_script() -> None:
    """A worker that starts afresh could not import a script that was loaded piece by piece."""
    import multiprocessing

    if "fork" in multiprocessing.get_all_start_methods():
        multiprocessing.set_start_method("fork", force=True)


class Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class Watchdog:
    """Interrupts a trial that takes too long, from a thread, so that it works on any system."""

    def __init__(self) -> None:
        self.most_work: float | None = None
        self.longest_idle = 0.0
        self.last_seen_working = 0.0, 0.0  # By the processor and by the clock.
        self.is_started = False

    def is_late(self) -> bool:
        work, clock, most_work = time.process_time(), time.monotonic(), self.most_work
        if work > self.last_seen_working[0] + SIGN_OF_WORK:
            self.last_seen_working = work, clock
        is_idle = clock > self.last_seen_working[1] + self.longest_idle
        return most_work is not None and (work > most_work or is_idle)

    def watch(self, main_thread: int) -> None:
        while not threading.Event().wait(0.05):
            if not self.is_late():
                continue
            if sys.platform == "win32":
                _thread.interrupt_main()
            else:
                signal.pthread_kill(main_thread, ALARM)  # This also ends a blocked call.

    def interrupt(self, number: int, frame: Any) -> None:
        if self.is_late():
            self.most_work = None
            raise TooSlow

    @contextlib.contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Allows that much work, in silence. On a busy machine the clock may run on for longer."""
        if not self.is_started:
            self.is_started = True
            signal.signal(ALARM, self.interrupt)
            threading.Thread(target=self.watch, args=[threading.get_ident()], daemon=True).start()
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = Discard()
        self.last_seen_working = time.process_time(), time.monotonic()
        self.longest_idle = 2 * seconds + 2
        self.most_work = time.process_time() + seconds
        try:
            yield
        finally:
            self.most_work = None
            sys.stdout, sys.stderr = streams
