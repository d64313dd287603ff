"""Train a Q-learner for Tris, and plot its exact chance to lose: q_learning.py CHART.svg

It moves second, learns against a random opponent, and takes the first of equal values.
It soon seldom loses to that opponent, yet one who knows its weak spots still wins every game.
The chart needs matplotlib.
"""

from __future__ import annotations

import random
import sys

import matplotlib.pyplot as plt

import nimtris

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
LEARNING_RATE = 0.2
DISCOUNT = 0.9
EXPLORATION = 0.2
CHECKPOINTS = 20
GAMES_PER_CHECKPOINT = 3_000

# The value of playing a cell, counted from 0, on a board such as "X...O...X".
q: dict[tuple[str, int], float] = {}


def free_cells(board: str) -> list[int]:
    return [cell for cell in range(9) if board[cell] == "."]


def with_mark(board: str, cell: int, mark: str) -> str:
    return board[:cell] + mark + board[cell + 1 :]


def final_reward(board: str) -> float | None:
    """What O gets for a finished game, or None if the game goes on."""
    for a, b, c in LINES:
        if board[a] != "." and board[a] == board[b] == board[c]:
            return 1.0 if board[a] == "O" else -1.0
    return None if "." in board else 0.0


def best_cell(board: str) -> int:
    return max(free_cells(board), key=lambda cell: q.get((board, cell), 0.0))


def learn_from_one_game() -> None:
    board = with_mark("." * 9, random.randrange(9), "X")
    while final_reward(board) is None:
        explores = random.random() < EXPLORATION
        cell = random.choice(free_cells(board)) if explores else best_cell(board)
        after = with_mark(board, cell, "O")
        if final_reward(after) is None:
            after = with_mark(after, random.choice(free_cells(after)), "X")
        target = final_reward(after)
        if target is None:
            target = DISCOUNT * q.get((after, best_cell(after)), 0.0)
        value = q.get((board, cell), 0.0)
        q[board, cell] = value + LEARNING_RATE * (target - value)
        board = after


@nimtris.deterministic
def learner(position: nimtris.Position) -> int:
    """All that nimtris needs. Its cells count from 1."""
    return best_cell(str(position)) + 1


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    random.seed(1)
    game = nimtris.Tris()
    trained, to_random, to_worst = [], [], []
    print("  games  loses to random  to its worst opponent")
    for checkpoint in range(CHECKPOINTS + 1):
        if checkpoint > 0:
            for _ in range(GAMES_PER_CHECKPOINT):
                learn_from_one_game()
        trained.append(checkpoint * GAMES_PER_CHECKPOINT)
        to_random.append(100 * nimtris.odds(game, "random", learner).first_win_rate)
        to_worst.append(100 * nimtris.audit(game, learner, seat="second")[0].worst_case_loss_rate)
        print(f"{trained[-1]:7,}  {to_random[-1]:14.3f}%  {to_worst[-1]:20.0f}%")

    plt.plot(trained, to_worst, marker="s", label="against its worst opponent")
    plt.plot(trained, to_random, marker="o", label="against random")
    plt.title("A Q-learner for Tris, moving second")
    plt.xlabel("Games of training")
    plt.ylabel("Exact chance to lose (%)")
    plt.legend()
    plt.savefig(sys.argv[1])


if __name__ == "__main__":
    main()
