"""Tris against the computer, as a student might write it. You are X, and you move first."""

import random

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def show(board: list[str]) -> None:
    for start in (0, 3, 6):
        print(" | ".join(board[start : start + 3]))


def has_won(board: list[str], mark: str) -> bool:
    return any(board[a] == board[b] == board[c] == mark for a, b, c in LINES)


def winning_cells(board: list[str], mark: str) -> list[int]:
    cells = []
    for a, b, c in LINES:
        marks = [board[a], board[b], board[c]]
        if marks.count(mark) == 2 and " " in marks:
            cells.append((a, b, c)[marks.index(" ")])
    return cells


def computer_move(board: list[str]) -> int:
    print("My turn...")
    wins = winning_cells(board, "O")
    if wins:
        return wins[0]
    blocks = winning_cells(board, "X")
    if blocks:
        return blocks[0]
    if board[4] == " ":
        return 4
    corners = [cell for cell in (0, 2, 6, 8) if board[cell] == " "]
    if corners:
        return random.choice(corners)
    return random.choice([cell for cell in (1, 3, 5, 7) if board[cell] == " "])


board = [" "] * 9
while True:
    show(board)
    answer = input("Your cell (0-8): ")
    if answer not in [str(cell) for cell in range(9) if board[cell] == " "]:
        print("Choose a free cell.")
        continue
    board[int(answer)] = "X"
    if has_won(board, "X") or " " not in board:
        break
    board[computer_move(board)] = "O"
    if has_won(board, "O"):
        break

show(board)
print("You win!" if has_won(board, "X") else "I win!" if has_won(board, "O") else "A draw.")
