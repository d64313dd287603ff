"""Time random against random in OpenSpiel and print JSON: time_open_spiel.py GAME GAMES.

A search of one simulation does nothing but evaluate the start, so all the games are played
inside one call to C++. Only their mean return comes back, not the three counts.
"""

import json
import sys
import time

import pyspiel

WARM_UP_GAMES = 10_000


def mean_return(name: str, games: int) -> float:
    """Return the first player's mean over random games: 1 a win, 0 a draw, -1 a loss."""
    game = pyspiel.load_game(name)
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=games, seed=1),
        uct_c=2.0,
        max_simulations=1,
        max_memory_mb=100,
        solve=False,
        seed=1,
        verbose=False,
    )
    return float(bot.mcts_search(game.new_initial_state()).total_reward)


def main() -> None:
    """Warm up, then time the games asked for."""
    name, games = sys.argv[1], int(sys.argv[2])
    mean_return(name, WARM_UP_GAMES)
    start = time.process_time()
    mean = mean_return(name, games)
    seconds = time.process_time() - start
    print(json.dumps([{"games": games, "cpu_seconds": seconds, "mean_return": mean}]))


if __name__ == "__main__":
    main()
