"""Has a function for each of two modes."""

import random


def smart_move(marbles: int) -> int:
    take = marbles + 1 - 2 ** (marbles.bit_length() - 1)
    return take if take <= marbles // 2 else 1


def stupid_move(marbles: int) -> int:
    return random.randint(1, marbles // 2)
