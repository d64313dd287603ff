"""Stepping through positions, sweeps, and saving results."""

import copy
import json

import pytest

import nimtris
from nimtris import InputError, Nim, Tris


def test_a_game_can_be_stepped_through():
    position = Tris().start
    for move in (1, (0, 1), 5):
        position = position.play(move)
    assert position == Tris().position("XO..X....") and position.value == "loss"
    assert {position: 1}[Tris().position("XO./.X./...")] == 1
    end = position.play(3).play(9)
    assert (end.is_over, end.value, end.legal, end.best_moves) == (True, "loss", [], [])
    assert Nim(piles=[3, 5, 7, 100, 1000]).start.best_moves == ["e899"]
    assert Nim(last="wins").position(1).play(1).heap == 0


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (lambda: Tris().start.play(5).play(5), "cell 5 is taken"),
        (lambda: Tris().start.play([5]), "one move"),
        (lambda: Nim().position(1).play(1), "game is over"),
        (lambda: Nim().start, "several starts"),
        (lambda: Tris().position("XX......."), "impossible"),
        (lambda: Tris(board="5x5").start.value, "too large"),
        (lambda: nimtris.count(Tris(), vary={"x": [1]}), "not used"),
    ],
)
def test_a_wrong_step_is_refused(wrong, cause):
    with pytest.raises(InputError, match=cause):
        wrong()


def test_vary_takes_values_or_a_range():
    rows = nimtris.odds(Nim(), "noisy:{p}:smart", "dumb", vary={"p": "10%..20%:10%"})
    assert [(row.p, round(row.first_win_rate, 6)) for row in rows] == [
        ("10%", 0.943397),
        ("20%", 0.888693),
    ]
    rows = nimtris.solve(Tris(board="3x{c}", line=3), vary={"c": range(3, 5)})
    assert [row.value for row in rows] == ["draw", "win"]


def test_counts_are_whole_numbers_of_any_size():
    games = sum(row.first_wins + row.second_wins for row in nimtris.count(Nim(heaps=100)))
    assert games == 100_361_220_703_408_430_148_554_030_100


def test_a_result_is_saved_in_any_format(tmp_path):
    rows = nimtris.odds(Nim(), "smart", by_heap=True)
    for name in ("a.json", "a.svg", "a.html"):
        rows.save(tmp_path / name)
    assert len(json.loads((tmp_path / "a.json").read_text())) == 91
    assert (tmp_path / "a.svg").read_text() in rows._repr_html_()
    assert "<table" in (tmp_path / "a.html").read_text()
    assert copy.deepcopy(rows) == rows
    rows.pop()
    with pytest.raises(InputError, match="whole result"):
        rows.save(tmp_path / "b.csv")


def test_an_exported_function_plays_as_its_table(tmp_path):
    def centre(position):
        return [5] if 5 in position.legal else position.legal

    nimtris.export(Tris(), centre).save(tmp_path / "mine.csv")
    assert nimtris.compare(Tris(), centre, tmp_path / "mine.csv") == []
    (timed,) = nimtris.bench(Tris(), centre)
    assert timed.error is None and timed.ns_per_move > 0
