"""Rows, how they are shown, refusals, and the examples in the docstrings."""

import doctest
import importlib
import pickle
import shlex
import sys
from pathlib import Path

import pandas
import pytest

import nimtris
from nimtris import InputError, Nim, Tris


@pytest.mark.parametrize("name", ["", "._games", "._rows", "._strategies", "._studies"])
def test_the_examples_in_the_docstrings_hold(name):
    failed, tried = doctest.testmod(importlib.import_module("nimtris" + name))
    assert tried > 0 and failed == 0


def test_pandas_takes_the_rows():
    rows = nimtris.solve(Nim(heaps="2..4"))
    frame = pandas.DataFrame(rows)
    assert list(frame.columns) == list(rows[0])
    assert list(frame["value"]) == ["win", "loss", "win"]


def test_rows_and_errors_can_be_pickled():
    rows = nimtris.audit(Tris(), "weighted-product")
    copy = pickle.loads(pickle.dumps(rows))
    assert (copy, repr(copy)) == (rows, repr(rows))
    with pytest.raises(nimtris.StrategyError) as caught:
        nimtris.odds(Tris(), lambda position: None)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_fraction_may_have_more_digits_than_python_reads_as_text():
    row = nimtris.odds(Nim(heaps=120, take="1..2"), lambda at: {1: 10**99, at.legal[-1]: 1.0001})
    assert row.first_win_fraction.denominator > 10**4300
    assert float(row.first_win_fraction) == pytest.approx(row.first_win_rate)


def test_rows_show_the_commands_text_until_they_are_changed():
    rows = nimtris.audit(Tris(), "weighted-product")
    assert "mistake" in repr(rows) and "\x1b" not in repr(rows)
    rows.pop()
    assert repr(rows).startswith("[Row(game='tris', strategy='weighted-product'")


def test_a_notebook_gets_a_board_for_each_move_and_escaped_labels():
    rows = nimtris.audit(Tris(), {"<script>": "random"}, seat="first")
    html = rows._repr_html_()
    assert "<svg" in html and html.count(". X in ") + html.count(". O in ") == len(
        rows[0].losing_game.split()
    )
    assert "&lt;script&gt;" in html and "<script>" not in html
    assert "<script>" not in nimtris.odds(Tris(), "<script>=random")._repr_html_()


def test_a_broken_table_among_several_gets_a_failed_row(tmp_path):
    missing = f"table:{tmp_path / 'none.csv'}"
    rows = nimtris.audit(Nim(heaps=4), [missing, "smart"], seat="first")
    assert [row.verdict for row in rows] == ["failed", "unbeatable"]
    with pytest.raises(InputError, match=r"none\.csv"):
        nimtris.audit(Nim(heaps=4), missing)


def test_a_table_is_read_as_the_keywords_say(tmp_path):
    table = tmp_path / "q.csv"
    table.write_text("position,move,q\n4,1,0.5\n4,2,0.5\n3,1,0\n2,1,0\n")
    for ties, verdict in [("first", "unbeatable"), ("last", "beatable")]:
        (row,) = nimtris.audit(Nim(heaps=4), table, seat="first", ties=ties)
        assert row.verdict == verdict


@pytest.mark.skipif(sys.platform != "linux", reason="consoles need Linux")
def test_a_console_gets_its_answers(tmp_path):
    program = Path(__file__).parents[3] / "examples" / "consoles" / "tris.py"
    menu = tmp_path / "menu.py"
    menu.write_text(
        "import runpy\n"
        "while input('Password? ') != 'a,b': pass\n"
        f"runpy.run_path({str(program)!r}, run_name='__main__')\n"
    )
    console = "console:" + shlex.join([sys.executable, str(menu)])
    rows = nimtris.audit(Tris(), console, answers=["a,b"], budget=120)
    assert [row.verdict for row in rows] == ["beatable"]


def test_a_script_that_cannot_be_read_does_not_stop_the_others(tmp_path):
    script = tmp_path / "bad.py"
    script.write_text("def move(heap:\n")
    rows = nimtris.audit(Nim(heaps=4), [script, "smart"], seat="first")
    assert [row.verdict for row in rows] == ["failed", "unbeatable"]
    rows = nimtris.tournament(Nim(heaps=4), [script, "smart", "dumb"], games=10, standings=True)
    assert sorted(row.strategy for row in rows) == ["dumb", "smart"]
    assert any("script 'bad'" in note for note in rows.notes)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Nim(take=3), InputError, "1..3"),
        (lambda: Nim(heaps=range(1, 10**30)), InputError, "heap"),
        (lambda: Tris(board="9x9"), InputError, "25"),
        (lambda: nimtris.odds("tris"), TypeError, "a game is"),
        (lambda: nimtris.odds(Tris(), 3), TypeError, "a strategy is"),
        (lambda: nimtris.odds(Tris(), "prefect"), InputError, "perfect"),
        (lambda: nimtris.odds(Nim(), by_move=True), InputError, "one start"),
        (lambda: nimtris.simulate(Tris(), games=0), InputError, "games: '0'"),
        (lambda: nimtris.simulate(Tris(), seed=-1), InputError, "seed"),
        (lambda: nimtris.audit(Tris(), "random", seat="third"), InputError, "first or second"),
        (lambda: nimtris.replay(Tris()), InputError, "game-number"),
        (lambda: nimtris.replay(Nim(), find="draw"), nimtris.GameNotFoundError, "chance is 0"),
    ],
)
def test_bad_input_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
