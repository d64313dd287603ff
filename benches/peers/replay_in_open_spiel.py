"""Check that OpenSpiel has nimtris's rules: replay_in_open_spiel.py GAME < GAMES.json.

The input is what `nimtris simulate --per-game` prints. Every move must be legal, and every game
must end at the same move with the same result.
"""

import json
import sys

import pyspiel

RETURN_OF_RESULT = {"first-wins": 1, "draw": 0, "second-wins": -1}


def action(move: str, piles: int) -> int:
    """Return OpenSpiel's number for a cell such as `5`, or for a move in Nim such as `b3`."""
    if move.isdigit():
        return int(move) - 1
    return (int(move[1:]) - 1) * piles + ord(move[0]) - ord("a")


def agrees(game: pyspiel.Game, record: dict[str, str]) -> bool:
    """Return whether one game goes the same way in OpenSpiel."""
    state = game.new_initial_state()
    piles = record["start"].count("+") + 1
    for move in record["moves"].split():
        if action(move, piles) not in state.legal_actions():
            return False
        state.apply_action(action(move, piles))
    # nimtris does not list the taking of a lone last marble.
    if game.get_type().short_name == "nim" and len(state.legal_actions()) == 1:
        state.apply_action(state.legal_actions()[0])
    return bool(state.is_terminal() and state.returns()[0] == RETURN_OF_RESULT[record["result"]])


def main() -> None:
    """Print the games that go otherwise, as JSON."""
    game = pyspiel.load_game(sys.argv[1])
    records = json.load(sys.stdin)
    print(json.dumps([record["moves"] for record in records if not agrees(game, record)]))


if __name__ == "__main__":
    main()
