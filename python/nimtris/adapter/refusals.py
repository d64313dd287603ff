"""What to say when no reading fits."""

from __future__ import annotations

from .errors import EndlessLoop, NoMove, Refusal, TooSlow, WaitsForPerson
from .games import Nim
from .options import Reading, spell_reading
from .search import Inquiry, Search
from .syntax import keys_used
from .translation import Outcome
from .trials import Trial

# A function that was called in the wrong way raises these, through no fault of its own.
SIGNS_OF_MISREADING = (NoMove, WaitsForPerson, TypeError, AttributeError, LookupError, ValueError)

WRAPPER = """To call it your own way, use the Python package:
    import nimtris
    def player(position):  # It has .legal, .heap, .piles, .grid and .mark.
        return ...  # Your function's move: a cell from 1, or the marbles taken.
    print(nimtris.audit(nimtris.{game}(), player))"""


def first_problem(trial: Trial, reading: Reading) -> tuple[str, BaseException]:
    """The first trial position on which the function gave no legal move, and why."""
    for position, result in trial.results.items():
        if not isinstance(result, Outcome):
            return position, result
        try:
            move = trial.bot.translator.decode(result, reading, position, trial.mover(position))
        except Exception as error:
            return position, NoMove(str(error))
        if not trial.game.is_legal(position, move):
            return position, NoMove(f"the answer {result.answer!r:.80} is not a legal move")
    return "", NoMove("its answers may mean several things")


def why_nothing_fits(search: Search) -> Refusal:
    script, position_name = search.clues.script, search.game.position_name
    if search.calls.error and not search.misfits:
        is_missing = bool(script.why_missing(search.calls.error))
        message = f"{search.name} cannot be called: {script.explain(search.calls.error)}"
        return Refusal(message, "not-loaded" if is_missing else "not-understood")
    if not search.misfits:
        return Refusal(f"{search.name} is not given the {position_name}: use --args or --global")

    trial, fits = search.misfits[0]
    reading = fits[0].reading if fits else trial.bot.reading
    position, error = first_problem(trial, reading)
    lines = [f"no way to call {search.name} gives legal moves."]
    lines.append(f"The likeliest is: {spell_reading(reading)}")
    if fits:
        score = fits[0].score
        lines.append(f"{score.legal} of its {len(score.moves)} trial moves are legal.")
    where = f"On the {position_name} {position}: " if position else ""
    lines.append(where + script.explain(error))
    always_moves = fits and all(fits[0].score.moves.values()) and fits[0].score.varies
    is_plain = isinstance(search.game, Nim) and not reading.keys() & {"item", "answer", "swap"}
    if (
        always_moves
        and is_plain
        and fits[0].score.share >= 1 / 3
        and not search.usage.is_only_a_helper()
    ):
        lines.append("If that reading is right, give it in full to have the illegal moves shown.")
    return Refusal("\n  ".join(lines), kind_of_failure(search, error))


def kind_of_failure(search: Search, error: BaseException) -> str:
    """A crash or a hang is the script's own only if no reading got any answer from it."""
    if isinstance(error, ImportError) or search.clues.script.why_missing(error):
        return "not-loaded"
    if isinstance(error, SIGNS_OF_MISREADING) or any(t.outcomes() for t, _ in search.misfits):
        return "not-understood"
    return "timed-out" if isinstance(error, (TooSlow, EndlessLoop)) else "crashed"


def with_way_out(refusal: Refusal, inquiry: Inquiry) -> Refusal:
    """Adds what can still be done where no option helps."""
    script = inquiry.script
    if refusal.has_remedy or refusal.failure != "not-understood":
        return refusal
    asks = any(keys_used(scope) & {"input", "raw_input"} for scope in script.outline.scopes)
    if asks and "function" in inquiry.given:
        way_out = "To have the whole program played as a person would, audit its file alone."
    else:
        way_out = WRAPPER.format(game=type(inquiry.game).__name__)
    return Refusal(f"{refusal}\n  {way_out}")
