"""Always leaves one less than a power of two, even if that takes more than half."""


def computer_move(marbles: int) -> int:
    target = max(size for size in (1, 3, 7, 15, 31, 63) if size < marbles)
    return marbles - target
