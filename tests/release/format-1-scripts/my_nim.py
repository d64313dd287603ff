"""Nim against the computer, as a student might write it. It has a bug for an audit to find."""

import random

TARGETS = [63, 15, 7, 3, 1]


def computer_move(marbles: int) -> int:
    """Take some marbles, and return how many are left."""
    take = random.randint(1, marbles // 2)
    for target in TARGETS:
        if 1 <= marbles - target <= marbles // 2:
            take = marbles - target
    print("I take", take)
    return marbles - take


marbles = random.randint(10, 100)
while True:
    answer = input(f"There are {marbles} marbles. How many do you take? ")
    if not answer.isdecimal() or not 1 <= int(answer) <= marbles // 2:
        print("Take at least one, and at most half.")
        continue
    marbles -= int(answer)
    if marbles == 1:
        print("I must take the last marble. You win!")
        break
    marbles = computer_move(marbles)
    if marbles == 1:
        print("You must take the last marble. I win!")
        break
