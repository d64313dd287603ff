"""Functions as strategies."""

import random
import threading
import traceback
from collections import Counter
from fractions import Fraction

import numpy
import pytest

import nimtris
from nimtris import Nim, StrategyError, Tris, deterministic


def first_free(position):
    return position.legal[0]


def chances(row):
    return row.first_win_fraction, row.draw_fraction, row.second_win_fraction


@pytest.mark.parametrize("game", [Tris(), Nim(heaps=20), Nim(piles=[1, 3, 4])], ids=repr)
@pytest.mark.parametrize("wrap", [list, set, iter, lambda moves: dict.fromkeys(moves, 0.1)])
def test_all_the_legal_moves_are_the_random_strategy_asked_once_per_position(game, wrap):
    asked = Counter()

    def anything(position):
        asked[position] += 1
        return wrap(position.legal)

    assert chances(nimtris.odds(game, anything)) == chances(nimtris.odds(game, "random"))
    assert set(asked.values()) == {1}


@pytest.mark.parametrize(
    "weights", [(9, 1), (0.9, 0.1), (Fraction(3, 7), Fraction(1, 21)), numpy.float32([0.9, 0.1])]
)
def test_weights_are_exact(weights):
    def mostly_one(position):
        return dict(zip((1, 2), weights)) if position.heap == 4 else [1]

    assert nimtris.odds(Nim(heaps=4), mostly_one, "smart").first_win_fraction == Fraction(9, 10)


@pytest.mark.parametrize("spell", [lambda cell: divmod(cell - 1, 4), numpy.int8, float, str])
def test_a_cell_has_several_spellings(spell):
    game = Tris(board="2x4", line=2)
    spelt = deterministic(lambda position: spell(position.legal[-1]))
    plain = deterministic(lambda position: position.legal[-1])
    assert chances(nimtris.odds(game, spelt)) == chances(nimtris.odds(game, plain))


def test_a_tuple_is_a_pile_and_an_amount():
    def empty_the_last(position):
        return [(pile, size) for pile, size in enumerate(position.piles) if size][-1]

    game = Nim(piles=[2, 3], last="wins")
    turns = nimtris.replay(game, empty_the_last, empty_the_last, game_number=1)
    assert [turn.move for turn in turns] == ["b3", "a2"]


def test_a_position_shows_its_board():
    seen = []
    nimtris.odds(Tris(start="XOX.O..X."), lambda at: seen.append(at) or at.legal)
    position = seen[0]
    assert (str(position), position.mark, position.legal) == ("XOX.O..X.", "O", [4, 6, 7, 9])
    assert position.grid == [list("XOX"), list(".O."), list(".X.")]
    assert not hasattr(position, "heap")


def test_a_single_move_anywhere_makes_a_function_sampled():
    row = nimtris.odds(Nim(heaps=8), lambda at: 1 if at.heap < 4 else at.legal, samples=2000)
    assert row.method == "sampled"
    assert row.first_win_rate == pytest.approx(
        nimtris.odds(Nim(heaps=8), "dumb").first_win_rate, abs=0.05
    )


def test_odds_by_move_ask_about_every_opening():
    assert len(nimtris.odds(Tris(), deterministic(first_free), by_move=True)) == 9


def test_a_function_plays_live_in_a_game_too_large_for_a_table():
    row = nimtris.simulate(Tris(board="5x5"), lambda position: position.legal, games=20)
    assert (row.games, row.method) == (20, "played")


def test_a_game_that_is_too_large_to_sample_takes_only_exact_functions():
    game = Tris(board="4x4")
    with pytest.raises(nimtris.InputError, match="deterministic"):
        nimtris.audit(game, first_free)
    # X takes the odd cells, and so fills the first column with cell 13.
    row = nimtris.odds(game, deterministic(first_free), deterministic(first_free))
    assert (row.first_win_rate, row.mean_plies) == (1, 13)


def test_functions_with_one_name_get_labels_of_their_own():
    players = [lambda at: [1], lambda at: at.legal, "dumb", "stupido"]
    rows = nimtris.tournament(Nim(heaps=9), players, games=10)
    assert [row.second for row in rows[:3]] == ["lambda", "lambda-2", "dumb"]
    assert len(rows) == 9


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (None, "returned None"),
        (True, "returned True"),
        ([], "gave no move"),
        ({1: 0}, "gave no move"),
        ([0, 2], "looks like a pair"),
        ([1, 1], "looks like a pair"),
        ([[1, 2]], "a pair is a tuple"),
        ((1, 2, 3), "put several moves in a list"),
        ((3, 3), "off the board"),
        ([0.0, 1.0, 0.0], "chances go in a dict"),
        ({1: -0.5}, "weight '-0.5'"),
        ({1: float("nan")}, "finite number"),
        ({1: "x"}, "must be numbers"),
        ("centre", "no move"),
    ],
)
def test_an_answer_that_is_no_move_gets_advice_and_no_verdict(answer, advice):
    with pytest.raises(StrategyError, match=advice):
        nimtris.audit(Tris(), lambda position: answer)


@pytest.mark.parametrize("answer", [5, [5]])
def test_an_illegal_move_is_a_finding_in_an_audit_and_an_error_elsewhere(answer):
    assert nimtris.audit(Tris(), lambda position: answer, samples=1)[0].verdict == "illegal"
    for study in nimtris.odds, nimtris.simulate, nimtris.tournament:
        with pytest.raises(StrategyError, match="illegal move") as caught:
            study(Tris(), lambda position: answer)
        assert 5 not in caught.value.position.legal


def test_an_exception_comes_back_with_its_traceback_and_position():
    def look_up(position):
        return {6: 1}[position.heap]

    with pytest.raises(StrategyError, match="in position 4, 'look_up' raised KeyError") as caught:
        nimtris.odds(Nim(heaps=6), look_up, deterministic(first_free))
    assert caught.value.position.heap == 4
    assert traceback.extract_tb(caught.value.__cause__.__traceback__)[-1].name == "look_up"


def test_a_function_is_called_on_the_callers_thread():
    threads = set()
    nimtris.simulate(Nim(), lambda position: threads.add(threading.get_ident()) or 1, games=20)
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize("choose", [random.choice, numpy.random.choice])
def test_the_seed_repeats_a_sample(choose):
    def sampled(seed):
        return nimtris.odds(Nim(heaps=12), lambda at: choose(at.legal), seed=seed).first_win_rate

    assert sampled(1) == sampled(1) != sampled(2)


def test_a_function_with_its_own_generator_is_always_asked_in_the_same_order():
    def played():
        own = random.Random(5)
        return nimtris.simulate(Nim(), lambda at: own.choice(at.legal), games=200, per_game=True)

    assert played() == played()
