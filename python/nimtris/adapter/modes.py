"""The modes of a script: functions that its game uses in each other's place, or leaves to its user.

They are known by what they do and by how they are called. Their names count for nothing.
"""

from __future__ import annotations

import ast
from itertools import combinations

from .errors import SCRIPT_ERRORS, Refusal
from .fits import MOST_TRIALS
from .options import Reading
from .outline import Outline
from .refusals import SIGNS_OF_MISREADING
from .search import Search
from .syntax import key_of, keys_used
from .target import Target, parameters_of


def mentions(outline: Outline, target: Target) -> list[ast.AST]:
    """Where the rest of the script calls the function, or hands it on."""
    own = {node for code in target.code for node in ast.walk(code)}
    names = [node for node in outline.parent if isinstance(node, (ast.Name, ast.Attribute))]
    return [
        node for node in names if key_of(node).lstrip(".") == target.last_name and node not in own
    ]


def path_to(outline: Outline, node: ast.AST) -> list[ast.AST]:
    """The node, and all that it stands in, innermost first."""
    path = [node]
    while path[-1] in outline.parent:
        path.append(outline.parent[path[-1]])
    return path


def is_chosen_beforehand(outline: Outline, one: ast.AST, other: ast.AST) -> bool:
    """Whether a game has either the one mention or the other, whatever the position."""
    paths = [path_to(outline, one), path_to(outline, other)]
    fork = next((node for node in paths[0] if node in paths[1]), None)
    if isinstance(fork, (ast.Dict, ast.List, ast.Tuple)):
        return outline.parent[one] is fork and outline.parent[other] is fork
    if not isinstance(fork, (ast.If, ast.IfExp)):
        return False
    sides = [path[path.index(fork) - 1] for path in paths]
    body = fork.body if isinstance(fork, ast.If) else [fork.body]
    if fork.test in sides or (sides[0] in body) == (sides[1] in body):
        return False
    calls = [outline.parent[one], outline.parent[other]]
    passed = {key_of(argument) for call in calls for argument in getattr(call, "args", [])}
    counters = {change.key for change in outline.changes if change.kind != "set"}
    return not keys_used(fork.test) & (passed | counters | outline.definitions.keys())


def are_modes(outline: Outline, targets: list[Target]) -> bool:
    """Otherwise they may be the parts of one strategy, which the game's loop puts together."""
    places = [mentions(outline, target) for target in targets]
    if not any(places):
        return True
    return all(
        any(is_chosen_beforehand(outline, one, other) for one in ones for other in others)
        for ones, others in combinations(places, 2)
    )


def could_replace(search: Search, target: Target) -> bool:
    own, outline = search.clues.target, search.clues.outline
    counts = [len(parameters_of(one.function, False)) for one in (own, target)]
    is_apart = not set(target.code) & set(search.clues.reached)
    is_apart = is_apart and not set(own.code) & set(outline.reach(target.code))
    is_alike = target.owner is own.owner and counts[0] == counts[1]
    return is_alike and is_apart and are_modes(outline, [own, target])


def could_move(outline: Outline, target: Target) -> bool:
    """Whether it answers, draws or marks a cell. One that does none of these only shows things."""
    nodes = [node for code in target.code for node in ast.walk(code)]
    answers = any(isinstance(node, ast.Return) and node.value for node in nodes)
    cells = [node for node in nodes if isinstance(node, ast.Subscript)]
    marks = any(isinstance(cell.ctx, ast.Store) for cell in cells)
    return answers or marks or outline.draws(target.code)


def weak_modes(search: Search, others: list[Target]) -> tuple[list[Reading], list[str]]:
    """Modes that break the rules too often to fit on their own, and the functions that may be such.

    Each is called just as the function that fits is.
    """
    reading, outline = search.best[0].reading, search.clues.outline
    modes, unclear = [], []
    for target in others:
        if not could_replace(search, target):
            continue
        owner = reading["function"].removesuffix(search.clues.target.last_name)
        replaced = {**reading, "function": owner + target.last_name}
        try:
            trial = search.new_trial(replaced, target)
            trial.run(search.game.trial_positions)
        except (Refusal, *SCRIPT_ERRORS):
            continue
        score = trial.score(replaced, trial.positions)
        errors = [one for one in trial.results.values() if isinstance(one, BaseException)]
        always_moves = all(score.moves.values())
        is_misread = any(isinstance(error, SIGNS_OF_MISREADING) for error in errors)
        always_crashes = not trial.outcomes() and not is_misread and could_move(outline, target)
        is_played = bool(mentions(outline, target)) or outline.draws(target.code)
        if score.share >= MOST_TRIALS or always_crashes or (always_moves and is_played):
            modes.append(replaced)
        elif always_moves:
            unclear.append(target.name)
    return modes, unclear
