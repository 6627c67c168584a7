# Loops over instances, files and random numbers, and functions that are called with containers of several kinds.
import io
import os
import random
import tempfile


class Tree:
    def __init__(self, depth):
        self.depth = depth
        self.children = [Tree(depth - 1) for _ in range(depth)]

    def __iter__(self):
        yield self.depth
        for child in self.children:
            yield from child


class Bag:
    def __init__(self, items):
        self.items = items

    def __iter__(self):
        return iter(self.items) if len(self.items) < 150 else self.items


def relay(source):
    yield from source


def drain():
    for size in range(200):
        try:
            total = sum(relay(Bag([1] * size)))
            for item in Bag([2] * size):
                total += item
        except TypeError as error:
            return size, total, str(error)


print(sum(depth for _ in range(200) for depth in Tree(3)), drain())


def read(path):
    total = 0
    with open(path) as text, open(path, mode="rb") as binary:
        for line in text:
            try:
                a, b = line.split()
                total += int(a) * int(b) + binary.readline()[0]
            except ValueError as error:
                print(error)
    return total


with tempfile.TemporaryDirectory() as folder:
    path = os.path.join(folder, "data")
    with open(path, "w") as output:
        output.write("3 4\n" * 200 + "5\n1 2 3\n6 7\n")
    print(read(path))
    open = lambda path, mode="r": io.BytesIO(b"8 9\n" * 3)
    print(read(path))


def draw():
    total = 0
    for i in range(300):
        total += int(random.random() * 100) + random.getrandbits(i % 70) + random.randrange(10)
        if i == 200:
            random.random = random.Random(2).random
        elif i == 250:
            random.random = lambda: 0.5
    return total


random.seed(1)
print(draw())


def doubled(values):
    total = 0
    for _ in range(200):
        for value in values:
            total += value * 2
    return total


holed = {1.5: 0, 2.5: 0}
del holed[2.5]
print(doubled(b"ab"), doubled(tuple(map(float, "12"))), doubled([1]), doubled({3: 4}), doubled(holed), doubled({}))
print([[item] * count for item in (None, True, 1.5, 1 << 62, 1 << 70) for count in (-1, 1, 3)])


def four(a, b, c, d):
    return a * 1000 + b * 100 + c * 10 + d


def spread(i, stack, seen):
    pair, row = (i % 3, 1.5), tuple(range(2 if i < 250 else i % 4))
    stack.append(i)
    for _ in range(1 + (i == 270)):
        del stack[-1]
    for item in seen if i == 280 else frozenset(seen):
        seen.add(item + 1 if i == 280 else item)
    return four(1, *pair, 2) + four(*row, *row) + four(*(), *[1, 2], *pair if i != 260 else None) + (i - 20 in seen)


total, seen = 0, {-2, 0, 8, 16}
for i in range(290):
    try:
        total += spread(i, [], seen)
    except (TypeError, IndexError, RuntimeError) as error:
        if i in (252, 253, 255, 270, 280):
            print(error)
print(total)


class Anything:
    def __eq__(self, other):
        return True


def absences(items):
    count = 0
    for i in range(300):
        item = items[i % len(items)]
        count += (item == None) + (i * 0.5 == None) + 2 * ((i, i) != None) + (0 if item != None else len([item]))
    return count


print(absences([None, 1, 2.5]), absences(["", None, ()]), absences([None, 1, getattr(Anything, "__call__")()]))
