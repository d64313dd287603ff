"""Finds the function, if it was not named, and its reading."""

from __future__ import annotations

from typing import Any, NamedTuple

from .calls import Call
from .clues import Clues
from .errors import Refusal, TooSlow
from .fits import Fit
from .games import Nim, Tris
from .options import Reading, settings, spell_reading
from .questions import open_questions, why_nothing_fits
from .script import CHANGES_THE_SYSTEM, Script
from .search import PLAIN_COST, Search
from .syntax import keys_used
from .target import Target, find_target, function_names
from .trials import Limits
from .vocabulary import COMPUTER_WORDS, MOVE_WORDS, STRATEGY_WORDS, says

READINGS_IF_NAMED = 200
READINGS_IF_UNNAMED = 40


class Description(NamedTuple):
    reading: Reading
    marks: str  # The seats that it can play, by their marks.


class Candidate(NamedTuple):
    search: Search
    best: list[tuple[Fit, Call]]

    @property
    def name(self) -> str:
        return self.search.clues.target.name


def sounds_like_computer(name: str) -> bool:
    """Whether a name suggests the computer's move."""
    whole_name = name.replace(".", "_")
    return says(name, STRATEGY_WORDS) or (
        says(whole_name, COMPUTER_WORDS) and says(name, MOVE_WORDS)
    )


class Describer:
    def __init__(self, script: Script, game: Nim | Tris, given: Reading, limits: Limits) -> None:
        self.script, self.game, self.given, self.limits = script, game, given, limits
        with limits.watchdog.limit(limits.move_timeout + 20):
            self.names: dict[str, Any] = vars(script.load(settings(given)))

    def target(self, name: str) -> Target:
        with self.limits.watchdog.limit(self.limits.move_timeout + 20):
            return find_target(name, self.script, self.names)

    def search(self, target: Target, is_strict: bool = True) -> Search:
        clues = Clues(self.script, self.names, target)
        return Search(clues, self.game, self.given, self.limits, is_strict)

    def describe(self) -> Description:
        if "function" not in self.given:
            return self.settle(self.find_function())
        search = self.search(self.target(self.given["function"]))
        best = search.run(READINGS_IF_NAMED)
        if not best:
            raise self.with_ways_out(why_nothing_fits(search))
        return self.settle(Candidate(search, best))

    def settle(self, candidate: Candidate) -> Description:
        questions = open_questions(*candidate)
        if questions:
            lines = [f"{candidate.name} gives legal moves, but the script leaves something open."]
            refusal = Refusal("\n  ".join(lines + questions))
            raise (
                refusal if all("--" in text for text in questions) else self.with_ways_out(refusal)
            )
        fit = candidate.best[0][0]
        marks = fit.marks
        if isinstance(self.game, Tris) and fit.reading["plays"] == "O" and fit.score.is_full:
            opening = "." * self.game.size
            is_slow = isinstance(fit.trial.result(opening), TooSlow)
            marks = marks if is_slow or fit.trial.score(fit.reading, [opening]).is_full else "O"
        return Description(fit.reading, marks)

    def as_it_stands(self) -> Reading | None:
        """The plainest reading of a named function, whether or not its moves are legal."""
        search = self.search(self.target(self.given["function"]), is_strict=False)
        best = search.run(READINGS_IF_NAMED)
        if best:
            return None if open_questions(search, best) else best[0][0].reading
        costs = [cost for cost, *_ in search.readings]
        if not costs or costs[0] > PLAIN_COST or costs.count(costs[0]) > 1:
            return None
        trial, _, fits = search.misfits[0]
        moving = [fit for fit in fits if any(fit.score.moves.values())]
        plain = [fit for fit in moving if search.is_plain(fit) and "item" not in fit.reading]
        return min(plain, key=lambda fit: fit.cost).reading if plain else trial.bot.reading

    def may_be_tried(self, target: Target) -> bool:
        """Whether to call a function that nobody named. It must not ask, or write files."""
        outline = self.script.outline
        reached = outline.keys_reached(target.code)
        if sounds_like_computer(target.name):
            return True
        if says(target.name.replace(".", "_"), {"human", "user"}) or target.last_name == "main":
            return False
        is_quiet = not reached & (CHANGES_THE_SYSTEM | {"input", "raw_input", ".event"})
        return is_quiet and not ("os" in reached and ".remove" in reached)

    def find_function(self) -> Candidate:
        outline = self.script.outline
        targets = [self.target(name) for name in function_names(self.script, self.names)]
        targets = [target for target in targets if self.may_be_tried(target)]
        # Outer functions first: what one that fits calls is only a part of it.
        targets.sort(
            key=lambda target: (
                -len(outline.reach(target.code)),
                not sounds_like_computer(target.name),
            )
        )
        found: list[Candidate] = []
        failed: list[Search] = []
        for target in targets:
            if any(set(target.code) <= set(outer.search.clues.reached) for outer in found):
                continue
            search = self.search(target)
            best = search.run(READINGS_IF_NAMED if len(targets) == 1 else READINGS_IF_UNNAMED)
            if best:
                found.append(Candidate(search, best))
            else:
                failed.append(search)
        players = [
            candidate for candidate in found if not candidate.search.usage.is_only_a_helper()
        ]
        named = [
            c
            for c in players
            if says(c.name, MOVE_WORDS | STRATEGY_WORDS | COMPUTER_WORDS | {"random"})
        ]
        players = named or players
        if not found:
            raise self.why_no_function(failed)
        if players and all(other.best[0][0].plays_like(players[0].best[0][0]) for other in players):
            if not self.rivals_of(players[0], failed):
                return players[0]
        raise self.which_function(found, players, failed)

    def rivals_of(self, candidate: Candidate, failed: list[Search]) -> list[str]:
        """Functions that were not understood, but may be the strategy that the user means."""
        reached = candidate.search.clues.reached
        if any(says(getattr(code, "name", ""), STRATEGY_WORDS) for code in reached):
            return []
        own = set(candidate.search.clues.target.code)
        return [
            search.clues.target.name
            for search in failed
            if sounds_like_computer(search.clues.target.name)
            and (
                says(search.clues.target.name, STRATEGY_WORDS)
                or not own & set(search.clues.reached)
            )
        ]

    def which_function(
        self, found: list[Candidate], players: list[Candidate], failed: list[Search]
    ) -> Refusal:
        lines = ["several functions give legal moves. Name the one that is meant:"]
        if not players:
            lines = [
                "its game seems to choose moves in its own loop, and these to be only parts of that:"
            ]
        elif len(players) == 1:
            rivals = ", ".join(self.rivals_of(players[0], failed))
            lines = [f"{rivals} was not understood. If this function is the one meant, name it:"]
        for candidate in found:
            lines.append(f"    {self.file_name()}:{candidate.name}")
            lines += [
                f"      {text}".replace("\n", "\n    ") for text in open_questions(*candidate)
            ]
        refusal = Refusal("\n".join(lines))
        return refusal if len(players) > 1 else self.with_ways_out(refusal)

    def why_no_function(self, failed: list[Search]) -> Refusal:
        tried = [search for search in failed if search.misfits or search.calls.error]
        likely = [search for search in tried if sounds_like_computer(search.clues.target.name)]
        if not likely and len(tried) == 1 and not tried[0].usage.is_only_a_helper():
            likely = tried
        if likely:
            return self.with_ways_out(why_nothing_fits(likely[0]))
        broken = [
            problem
            for name, problem in self.script.problems.items()
            if name in self.script.outline.definitions
        ]
        if broken:
            return Refusal(broken[0], "not-loaded")
        names = ", ".join(search.clues.target.name for search in failed)
        message = (
            f"none of its functions chooses a move; tried {names}"
            if names
            else "it has no function that chooses a move"
        )
        return self.with_ways_out(Refusal(message))

    def file_name(self) -> str:
        return self.script.file.removeprefix("./")

    def with_ways_out(self, refusal: Refusal) -> Refusal:
        """Adds what can be done where no option helps."""
        if refusal.failure == "not-loaded":
            return refusal
        asks = any(
            keys_used(scope) & {"input", "raw_input"} for scope in self.script.outline.scopes
        )
        if asks and not self.script.file.endswith(".ipynb"):
            command = spell_reading({"function": self.file_name()})
            way_out = (
                f'To play the whole program as a person would, audit "console:python3 {command}".'
            )
        else:
            way_out = (
                "To call it your own way, use the Python package:\n"
                "    import nimtris\n"
                "    def player(position):  # .legal, .heap, .piles, .grid, .mark\n"
                "        return ...  # your function's move: a cell from 1, or the marbles taken\n"
                f"    print(nimtris.audit(nimtris.{type(self.game).__name__}(), player))"
            )
        return Refusal(f"{refusal}\n  {way_out}", refusal.failure)
