class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y


def path(count):
    points = []
    length = 0.0
    for i in range(count):
        here = Point(i * 1.0, 2.0)
        length += here.x
        kept = Point(length, 0.0)
        points.append(kept)
        recent = points[-3:]
    return recent


def factorial(n):
    product = 1
    for i in range(2, n):
        product *= i
    return product


def grid(count):
    rows = []
    for i in range(count):
        rows.append([i, i + 1])
    return rows


print(len(path(5)), factorial(30), grid(3))
