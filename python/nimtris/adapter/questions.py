"""What is still open once a reading fits, and what to say when none does."""

from __future__ import annotations

from .calls import Call, Doubt
from .errors import EndlessLoop, NoMove, Refusal, TooSlow, WaitsForPerson, explain
from .fits import Fit
from .options import Reading, spell_reading
from .script import names_set_by
from .search import Search
from .translation import Outcome
from .trials import Trial
from .variables import key_of_path

MOST_OFFERS = 6
QUESTIONS = {
    "plays": "Which mark does it play?",
    "marks": "What stands for X and for O?",
    "returns": "Does it answer the marbles taken, or those left?",
    "args": "What are its arguments?",
}


def offers(readings: list[Reading], base: Reading) -> tuple[list[str], str]:
    """The options in which the readings differ, and each reading spelt with those alone."""
    keys = [key for reading in readings for key in reading]
    keys = [
        key for key in dict.fromkeys(keys) if len({repr(r.get(key)) for r in [base, *readings]}) > 1
    ]
    spelt = [spell_reading({key: r[key] for key in keys if key in r}) for r in readings]
    return keys, "".join(f"\n    {text}" for text in spelt[:MOST_OFFERS])


def tie_question(search: Search, best: list[tuple[Fit, Call]]) -> list[str]:
    chosen = best[0][0]
    # A slip under the other mark, and none under this one, does not show which it plays.
    other_side = [
        fit
        for fit, _ in search.fits
        if int(fit.cost) == int(chosen.cost)
        and {**fit.reading, "plays": ""} == {**chosen.reading, "plays": ""}
    ]
    different: list[Fit] = []
    for fit in [*(fit for fit, _ in best), *other_side]:
        if not any(fit.plays_like(other) for other in different):
            different.append(fit)
    if len(different) == 1:
        return []
    keys, spelt = offers([fit.reading for fit in different], chosen.reading)
    asked = [QUESTIONS[key] for key in keys if key in QUESTIONS] or ["Which reading is meant?"]
    return [f"{' '.join(asked)} These all fit, and give different moves:{spelt}"]


def doubt_question(search: Search, fit: Fit, doubt: Doubt) -> list[str]:
    """Nothing, if the other values of a guessed slot give the same moves, or no move at all."""
    name = doubt.slot.name
    if len(doubt.alternatives) == 1:
        return [history_question(search, name)]
    different = [fit._replace(reading={**fit.reading, **doubt.alternatives[doubt.chosen]})]
    is_open = False
    for value, change in doubt.alternatives.items():
        if value == doubt.chosen:
            continue
        trial = search.try_reading({**fit.reading, **change})
        other = Fit(0, trial.bot.reading, trial, trial.score(trial.bot.reading, trial.positions))
        if not any(other.score.moves.values()):
            is_open = is_open or (doubt.slot.doubt == "mode" and trial.count(TooSlow) > 0)
        elif not any(other.plays_like(known) for known in different):
            is_open = True
            different += [other] if other.score.share >= 0.6 else []
    if not is_open:
        return []
    if doubt.slot.doubt == "history":
        return [history_question(search, name)]
    if doubt.slot.doubt == "unknown":
        example = spell_reading(doubt.alternatives[doubt.chosen])
        return [f"Its moves depend on {name}, whose value is not known. Give it, as in {example}"]
    keys = [key for key, value in doubt.alternatives[doubt.chosen].items()]
    keys = [key for key in keys if len({change[key] for change in doubt.alternatives.values()}) > 1]
    spelt = [spell_reading({key: other.reading[key] for key in keys}) for other in different]
    return [
        f"Its moves depend on {name}. Which is meant?"
        + "".join(f"\n    {t}" for t in spelt[:MOST_OFFERS])
    ]


def history_question(search: Search, path: str) -> str:
    question = f"Its moves depend on {path}, which the rest of the script changes as it plays."
    outline, key = search.clues.outline, key_of_path(path)
    for statement in search.clues.script.left_out:
        changed = {change.key for change in outline.changes_reached([statement])}
        if key in changed and not search.usage.is_typed(statement):
            return f"{question} If line {statement.lineno} prepares it, add --run-line {statement.lineno}."
    return question


def open_questions(search: Search, best: list[tuple[Fit, Call]]) -> list[str]:
    fit, call = best[0]
    questions = []
    for doubt in call.doubts:
        questions += doubt_question(search, fit, doubt)
    # Readings that differ only in a doubt have just been asked about.
    is_same_call = [
        (other, other_call) for other, other_call in best if other_call is call or not questions
    ]
    questions += tie_question(search, is_same_call)
    outline = search.clues.outline
    if (
        not questions
        and not outline.draws(search.clues.reached)
        and not fit.trial.repeats_itself(fit.reading)
    ):
        questions.append("Its moves depend on the positions that it was shown before.")
    for tree in outline.trees[1:]:
        for statement in tree.body:
            is_drawn = statement in search.clues.setup and outline.draws([statement])
            is_used = {key.lstrip(".") for key in search.clues.used} & names_set_by(statement)
            if is_drawn and is_used:
                questions.append(
                    f"It uses {min(is_used)}, which a module beside it draws at random."
                )
    return questions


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
    script, name = search.clues.script, search.clues.target.name
    position_name = search.game.position_name
    if not search.misfits:
        error = search.calls.error
        if error:
            return Refusal(
                f"{explain(error, script.file)}. {script.why_missing(error)}", "not-loaded"
            )
        return Refusal(f"{name} is not given the {position_name}: use --args or --global NAME")
    trial, _, fits = search.misfits[0]
    reading = fits[0].reading if fits else trial.bot.reading
    position, error = first_problem(trial, reading)
    problem = f"{explain(error, script.file)}. {script.why_missing(error)}".strip()
    lines = [
        f"no way to call {name} gives legal moves.",
        f"  The likeliest is: {spell_reading(reading)}",
    ]
    if fits:
        lines.append(
            f"  {fits[0].score.legal} of its {len(fits[0].score.moves)} trial moves are legal."
        )
    lines.append(f"  On the {position_name} {position}: {problem}" if position else f"  {problem}")
    if fits and fits[0].score.share >= 0.8 and reading.get("returns") == "left":
        if not search.usage.is_only_a_helper():
            lines.append("  If it does answer the marbles left, --returns left reports its slips.")
    failure = "not-understood"
    if isinstance(error, (TooSlow, EndlessLoop)) and not trial.outcomes():
        failure = "timed-out"
    elif script.why_missing(error):
        failure = "not-loaded"
    elif not isinstance(error, (NoMove, WaitsForPerson)):
        errors = {
            repr(first_problem(other, other.bot.reading)[1])
            for other, *_ in search.misfits
            if not other.outcomes()
        }
        failure = "crashed" if len(errors) == 1 or search.readings[0][0] == 0 else failure
    return Refusal("\n".join(lines), failure)
