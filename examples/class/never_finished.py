"""Has no function that chooses a move."""

RULES = "Take at least one marble, and at most half of the heap."
