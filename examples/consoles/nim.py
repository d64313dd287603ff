"""The Nim exercise as it is usually solved: a whole game, against a smart or a stupid computer."""

import random


def computer_move(heap: int, is_smart: bool) -> int:
    for goal in (63, 31, 15, 7, 3, 1):
        if is_smart and 1 <= heap - goal <= heap // 2:
            return heap - goal
    return random.randint(1, heap // 2)


def main() -> None:
    heap = random.randint(10, 100)
    is_smart = random.random() < 0.5
    is_computers_turn = random.random() < 0.5
    print("The computer plays", "smart." if is_smart else "stupid.")
    while heap > 1:
        print(f"There are {heap} marbles.")
        taken = 0
        if is_computers_turn:
            taken = computer_move(heap, is_smart)
            print(f"The computer takes {taken}.")
        while not 1 <= taken <= heap // 2:
            taken = int(input(f"You take (1 to {heap // 2}): "))
        heap -= taken
        is_computers_turn = not is_computers_turn
    print("One marble is left.", "You win." if is_computers_turn else "The computer wins.")


if __name__ == "__main__":
    main()
