"""Time OpenSpiel's C++ MCTSBot in Tris and print JSON: time_open_spiel_mcts.py PLAYOUTS GAMES.

It moves second against a random player, so none of its moves is forced. Only its searches are
timed, and the playouts are read from each search's tree.
"""

import json
import math
import random
import sys
import time

import pyspiel

# nimtris explores with the square root of 2 on scores from 0 to 1. Returns here span twice that.
EXPLORATION = 2 * math.sqrt(2)


def main() -> None:
    """Play the games asked for."""
    playouts_per_move, games = int(sys.argv[1]), int(sys.argv[2])
    game = pyspiel.load_game("tic_tac_toe")
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1),
        uct_c=EXPLORATION,
        max_simulations=playouts_per_move,
        max_memory_mb=100,
        solve=False,
        seed=1,
        verbose=False,
    )
    opponent = random.Random(1)
    seconds, playouts, returns = 0.0, 0, []
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.current_player() == 0:
                state.apply_action(opponent.choice(state.legal_actions()))
                continue
            start = time.process_time()
            root = bot.mcts_search(state)
            seconds += time.process_time() - start
            if root.explore_count != playouts_per_move:
                sys.exit(f"a search made {root.explore_count} playouts")
            playouts += root.explore_count
            state.apply_action(root.best_child().action)
        returns.append(state.returns()[0])
    result = {"games": games, "playouts": playouts, "mean_return": sum(returns) / games}
    print(json.dumps([{"cpu_seconds": seconds, **result}]))


if __name__ == "__main__":
    main()
