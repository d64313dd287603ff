"""A user's program, written against the first release. It must pass unedited."""

import inspect
from fractions import Fraction

import pytest

import nimtris
from nimtris import Nim, Tris

NAMES = """Error Game GameNotFoundError InputError Nim Position Row Rows Strategy StrategyError Tris
    __version__ audit deterministic odds replay simulate solve tournament"""

SHARED = "seed threads missing ties unseen mover first_mark cells numbers move_timeout progress"

# The parameters that may be given in order, and those that must be named.
PARAMETERS = {
    "Nim": ("", "heaps take last piles"),
    "Tris": ("", "board line start"),
    "deterministic": ("function", ""),
    "simulate": ("game first second", f"by_heap per_game games {SHARED}"),
    "odds": ("game first second", f"by_heap by_move samples {SHARED}"),
    "audit": ("game strategy", f"seat mistakes samples answers keys budget {SHARED}"),
    "tournament": ("game strategies", f"standings sampled games samples {SHARED}"),
    "solve": ("game", "by_move threads progress"),
    "replay": ("game first second", f"game_number find games {SHARED}"),
}


def centre(position):
    return [5] if 5 in position.legal else position.legal


def test_every_name_is_still_there():
    assert set(NAMES.split()) <= set(nimtris.__all__) <= set(dir(nimtris))


@pytest.mark.parametrize("name", PARAMETERS)
def test_every_parameter_is_still_taken(name):
    in_order, named = (text.split() for text in PARAMETERS[name])
    signature = inspect.signature(getattr(nimtris, name))
    assert list(signature.bind(*in_order, **dict.fromkeys(named)).args) == in_order
    assert list(signature.parameters)[: len(in_order)] == in_order


def test_each_exception_is_caught_as_it_was():
    for error in nimtris.InputError, nimtris.StrategyError, nimtris.GameNotFoundError:
        assert issubclass(error, nimtris.Error)
    assert issubclass(nimtris.InputError, ValueError)
    assert issubclass(nimtris.GameNotFoundError, LookupError)


def test_the_manuals_example_gives_what_it_gave():
    game = Tris()
    assert nimtris.odds(game, centre, "random").first_win_fraction == Fraction(97, 140)
    assert nimtris.simulate(game, centre, "random", games=1_000_000).first_wins == 693386
    (row,) = nimtris.audit(game, centre, seat="second")
    assert (row.verdict, row.losing_game, row.mistake_ply) == ("beatable", "1 5 2 4 3", 4)


def test_the_calls_of_the_examples_give_what_they_gave():
    @nimtris.deterministic
    def learner(position: nimtris.Position) -> int:
        return str(position).index(".") + 1

    assert nimtris.odds(Tris(), learner, "random").first_win_rate == pytest.approx(25 / 32)
    rows = nimtris.audit(Tris(), [centre, learner], seat="second")
    assert [row.strategy for row in rows] == ["centre", "learner"]
    assert [row.worst_case_loss_rate for row in rows] == pytest.approx([95 / 96, 1])


def test_a_row_has_its_fields_as_attributes_and_as_keys():
    row = nimtris.odds(Tris(start="X...O...."), "weighted-product")
    assert isinstance(row, nimtris.Row)
    assert row.from_ == row["from"] == "X...O...."
    assert row.draw_fraction == row["draw_fraction"] == Fraction(34, 315)
    assert row.heaps is None
    assert list(row.notes) == []


def test_a_board_and_its_line_may_be_text_or_numbers():
    for game in Tris(board="2x4", line=3), Tris(board=(2, 4), line=3):
        assert nimtris.solve(game)[0].rules == "board=2x4 line=3"


def test_a_position_of_nim_shows_its_marbles():
    def seen_in(game):
        seen = {}

        def anything(position):
            seen[str(position)] = position
            return position.legal

        nimtris.odds(game, anything)
        return seen

    heap = seen_in(Nim(heaps=7))["7"]
    assert (heap.heap, heap.piles, heap.legal) == (7, [7], [1, 2, 3])
    piles = seen_in(Nim(piles="1,2", last="wins"))["1+2"]
    assert (piles.piles, piles.legal) == ([1, 2], ["a1", "b1", "b2"])


def test_the_keywords_of_a_table_are_the_commands_flags(tmp_path, command_rows):
    table = tmp_path / "q.csv"
    table.write_text("state,action,q\n.........,4,0.5\nO...X....,8,0.5\nO...X....,1,-1\n")
    keywords = {"first_mark": "O", "cells": 0, "numbers": "values", "ties": "last", "unseen": 0}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in keywords.items()]
    expected = command_rows("odds", "tris", "--first", str(table), *flags)
    assert [dict(nimtris.odds(Tris(), table, **keywords))] == expected
