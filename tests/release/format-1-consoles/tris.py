"""Tic-tac-toe against a computer that wins or blocks if it can, but sees no fork coming."""

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def has_line(board: list[str], mark: str) -> bool:
    return any(all(board[cell] == mark for cell in line) for line in LINES)


def is_over(board: list[str]) -> bool:
    return has_line(board, "X") or has_line(board, "O") or "." not in board


def computer_move(board: list[str]) -> int:
    free = [cell for cell in (4, 0, 2, 6, 8, 1, 3, 5, 7) if board[cell] == "."]
    for mark in "OX":
        for cell in free:
            if has_line([*board[:cell], mark, *board[cell + 1 :]], mark):
                return cell
    return free[0]


def show(board: list[str]) -> None:
    for start in (0, 3, 6):
        print(*board[start : start + 3])


def main() -> None:
    board = ["."] * 9
    while not is_over(board):
        show(board)
        cell = int(input("Your cell (1 to 9): ")) - 1
        if 0 <= cell < 9 and board[cell] == ".":
            board[cell] = "X"
            if not is_over(board):
                board[computer_move(board)] = "O"
    show(board)
    print("You win." if has_line(board, "X") else "I win." if has_line(board, "O") else "A draw.")


if __name__ == "__main__":
    main()
