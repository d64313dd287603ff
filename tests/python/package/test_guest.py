"""The package leaves the user's process as it found it."""

import _thread
import multiprocessing
import random
import shlex
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy
import pytest

import nimtris
from nimtris import Nim, Tris

BOT = "bot:" + shlex.join(
    [sys.executable, str(Path(__file__).parents[3] / "examples" / "bots" / "minimal.py")]
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, or forks")


def test_the_generators_are_put_back_even_after_an_error():
    before = random.getstate(), str(numpy.random.get_state())
    nimtris.odds(Nim(heaps=9), lambda position: random.choice(position.legal))
    with pytest.raises(nimtris.StrategyError):
        nimtris.odds(Nim(heaps=9), lambda position: numpy.random.rand())
    assert (random.getstate(), str(numpy.random.get_state())) == before


def test_nothing_is_printed(capfd):
    nimtris.tournament(Nim(heaps=9), [BOT, "smart", lambda position: 1], games=10)
    assert capfd.readouterr() == ("", "")


def test_the_users_own_children_are_left_alone():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as child:
        nimtris.simulate(Nim(), BOT, games=10)
        child.communicate(b"\n")
    assert child.returncode == 0


@on_linux
def test_no_signal_handler_is_installed():
    def caught():
        status = Path("/proc/self/status").read_text().splitlines()
        mask = int(next(line for line in status if line.startswith("SigCgt")).split()[1], 16)
        # The C library keeps the signals from 32 up for its threads.
        return mask % 2**31

    before = caught()
    nimtris.simulate(Nim(), BOT, games=10)
    assert caught() == before


@pytest.mark.parametrize(
    "strategy", ["weighted-product", "mcts:100", BOT, lambda position: position.legal[0]]
)
def test_another_thread_runs_during_long_work_and_ctrl_c_stops_it(strategy):
    interrupted_at = []

    def interrupt():
        interrupted_at.append(time.monotonic())
        _thread.interrupt_main()

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        threading.Timer(0.2, interrupt).start()
        with pytest.raises(KeyboardInterrupt):
            nimtris.simulate(Tris(), strategy, games=10**14)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert time.monotonic() - interrupted_at[0] < 1


def test_progress_goes_to_a_function_which_can_stop_the_work():
    def stop_once_begun(title, done, total):
        if done:
            raise TimeoutError(f"{title} {total}")

    with pytest.raises(TimeoutError, match=f"Tris {10**14}"):
        nimtris.simulate(Tris(), "random", games=10**14, progress=stop_once_begun)


def first_wins(seed):
    return nimtris.simulate(Nim(), "dumb", games=100_000, seed=seed).first_wins


@on_linux
def test_a_forked_process_can_go_on_working():
    expected = first_wins(1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(first_wins, [1]).get(timeout=30) == expected


@on_linux
def test_memory_does_not_grow_with_changing_rules():
    def pages_after(calls):
        for call in range(calls):
            nimtris.solve(Nim(heaps=5 + call % 7, take=[1, 2 + call % 50]))
        return int(Path("/proc/self/statm").read_text().split()[1])

    before = pages_after(300)
    assert pages_after(1000) - before < 250
