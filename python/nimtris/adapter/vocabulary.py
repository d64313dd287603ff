"""What people call things, mostly in English and Italian. A name is judged by its words."""

from __future__ import annotations

import re
from collections.abc import Set


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


BOARD_WORDS = word_set(
    "board grid state field cells squares table matrix position griglia tabella tabellone "
    "scacchiera tavola campo tablero tabuleiro plateau grille brett spielfeld"
)
HEAP_WORDS = word_set(
    "heap heaps pile piles marbles marble stones sticks matches coins tokens balls beads pencils "
    "objects items pieces rows remaining left total state board biglie mucchio fiammiferi pecas"
)
# Names that mean the heap only where no other name does.
NUMBER_WORDS = word_set("n num number count size")
LIMIT_WORDS = word_set("m k limit max maximum most limite massimo")
COMPUTER_WORDS = word_set(
    "computer comp com cpu ai bot pc machine robot agent ia computador computadora ordinateur"
)
HUMAN_WORDS = word_set(
    "human hu user person opponent opp other enemy rival foe you umano utente avversario humano"
)
MARK_WORDS = word_set("mark marker symbol sym letter sign piece token char simbolo segno")
# The side to move in some scripts, and the human in others.
PLAYER_WORDS = word_set("player me giocatore jugador jogador joueur spieler")
TO_MOVE_WORDS = word_set("current curr cur who turn active side my own us turno")
MAXIMISING_WORDS = word_set("max maximizing maximising maximize maximise maximizer maximiser")
MINIMISING_WORDS = word_set("min minimizing minimising minimize minimise minimizer minimiser")
DEPTH_WORDS = word_set("depth ply plies profondita profundidad")
FREE_WORDS = word_set("free available avail empty legal valid possible allowed moves libere")
MEMO_WORDS = word_set("memo cache transposition")
WINDOW_WORDS = word_set("screen window root canvas surface event master parent frame")
MOVE_WORDS = word_set("move turn play choose choice pick take mossa turno gioca jogada jugada")
STRATEGY_WORDS = word_set("minimax minmax negamax alphabeta smart perfect unbeatable hard mcts")
TRAINING_WORDS = word_set("train training learn allena addestra entrenar treinar")


def words_of(name: str) -> set[str]:
    """The words in `aiPlayer`, `AI_PLAYER` or `self.ai_player`: ai and player."""
    last = name.rpartition(".")[2]
    words = {word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", last)}
    for word in list(words):
        joined = re.fullmatch(r"(\w{2,})(board|player|letter|move|mark|symbol|turn)", word)
        words.update(joined.groups() if joined else ())
    return words


def says(name: str, words: Set[str]) -> bool:
    return bool(words_of(name) & words)


def is_board_name(name: str) -> bool:
    is_about_board = says(name, {"size", "width", "height", "rows", "cols"}) or says(
        name, FREE_WORDS
    )
    return says(name, BOARD_WORDS) and not is_about_board


def sounds_like_strategy(name: str) -> bool:
    is_praise = says(name, {"best", "optimal"}) and says(name, MOVE_WORDS | {"action"})
    return is_praise or says(name, STRATEGY_WORDS)


def is_computers_move(name: str) -> bool:
    """As in `ai_move`, or `Computer.play`."""
    return says(name.replace(".", "_"), COMPUTER_WORDS) and says(name, MOVE_WORDS)


def owner_of_mark(name: str) -> str:
    """Whose mark a variable of this name holds: `computer`, `human`, `mover`, `player` or none."""
    known = COMPUTER_WORDS | HUMAN_WORDS | MARK_WORDS | PLAYER_WORDS | TO_MOVE_WORDS
    words = words_of(name)
    fillers = {"choice", "id", "value", "val", "name", "color", "s", "x", "o", "the", "to", "move"}
    if words & {"score", "wins", "first", "is", "level"} or len(words - known - fillers) > 0:
        return ""
    if words & COMPUTER_WORDS:
        return "computer"
    if words & HUMAN_WORDS:
        return "human"
    if words & TO_MOVE_WORDS:
        return "mover"
    if words & PLAYER_WORDS:
        return "player"
    return "mover" if words & MARK_WORDS else ""
