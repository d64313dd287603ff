"""Knows the winning rule, but one number is missing from its list."""


def computer_move(marbles: int) -> int:
    for target in (63, 15, 7, 3, 1):
        if 1 <= marbles - target <= marbles // 2:
            return marbles - target
    return 1
