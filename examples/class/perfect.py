"""Leaves one less than a power of two, whenever that is allowed."""


def computer_move(marbles: int) -> int:
    for target in (63, 31, 15, 7, 3, 1):
        if 1 <= marbles - target <= marbles // 2:
            return marbles - target
    return 1
