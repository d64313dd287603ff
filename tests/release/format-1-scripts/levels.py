def move(heap, level):
    return heap // 2 if level == "hard" else 1
