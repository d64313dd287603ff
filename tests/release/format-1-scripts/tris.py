"""Ways to be given a board, and to answer."""


def beside(board, other):
    free = [cell for cell in range(9) if board[cell] == 0]
    return next((cell for cell in free if board[cell - 1] == other), free[-1])


def padded(board):
    return max(cell for cell in range(1, 10) if board[cell] == str(cell))


def keyed(board, mark):
    board[min(key for key in board if board[key] == "-")] = mark


def scored(board):
    return next((c + 1, r + 1, 0) for r in range(3) for c in range(3) if board[r][c] is None)


def named(board, free, pairs, played, window):
    window.update()
    row, col = pairs[played % len(free)]
    return {"row": row, "col": col}


def after(board, mark):
    return board.replace(".", mark, 1)


def reads_buttons(rows):
    return [button["text"] for row in rows for button in row].index("")
