"""Takes any amount that is allowed."""

import random


def computer_move(marbles: int) -> int:
    return random.randint(1, marbles // 2)
