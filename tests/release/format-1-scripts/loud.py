takes = {}
for heap in range(2, 10):
    takes[heap] = heap // 2
    print("learned", heap)


def move(heap):
    return takes.get(heap, 1)
