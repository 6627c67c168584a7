"""Loops, collections and unpacking over map, filter and zip, which make no iterator objects."""


def attempt(action):
    try:
        print(action())
    except (ValueError, TypeError, ZeroDivisionError) as error:
        print(type(error).__name__, error)


def stop_at_three(n):
    if n == 3:
        raise StopIteration
    return n * n


def noisy(name, items):
    for item in items:
        print(name, item, end="; ")
        yield item


def three(line):
    a, b, c = map(int, line.split())
    return a, b, c


def cut_short(items):
    a, b, c = map(stop_at_three, items)
    return a, b, c


for _ in range(2):
    for line in ["1 2 3", "1 2", "", "1 2 3 4", "1 2 3 x", "1 x"]:
        attempt(lambda: three(line))
    attempt(lambda: cut_short([0, 1, 2, 3, 4]))
    attempt(lambda: cut_short([2, 3, 4]))
    print(list(map(stop_at_three, range(9))), sum(map(stop_at_three, range(9)), 0.5))
    print(tuple(filter(stop_at_three, range(9))), list(filter(None, [0, 1, "", "a", None])))
    print(list(map(pow, noisy("x", [1, 2, 3]), noisy("y", [4, 5]))))
    print(dict(zip(noisy("k", "aba"), range(9))), set(map(abs, [-1, 1, 2])), "-".join(map(str, zip("ab", [1, 2]))))
    print(sorted(map(len, ["aa", "b"]), reverse=True), max(enumerate("ba")), any(map(bool, noisy("z", [0, 1, 2]))))
    attempt(lambda: min(filter(None, [0])))
    attempt(lambda: list(map(None, [1])))
    attempt(lambda: list(map(abs, 5)))
    attempt(lambda: dict(zip([[]], [1])))
    attempt(lambda: [1 // (2 - n) for n in range(10**15)])

    function = abs
    for value in map(function, [-1, -2]):
        function = str
        print(value, end=" ")
    else:
        print("done")

    left, limit = [1, 2], 3
    later = (a + b + c for a, (b, c) in zip(left, enumerate(range(limit), start=10)))
    left.append(3)
    left, limit = [], 0
    print(list(later))
    attempt(lambda: (n for n in range("x")))
    attempt(lambda: (n for n in zip([], 1)))

for sequence in ([1, 2, 3], "a€", (1, 2), {1: 2, 3: 4}, [], range(2), b"ab", {1}):
    attempt(lambda: [item for item in reversed(sequence)])
shrinking = [1, 2, 3, 4, 5]
for item in reversed(shrinking):
    print(item, shrinking.pop(), item == 4 and shrinking.pop())


def change_while_walking(change):
    table = dict.fromkeys(range(4), 0)
    del table[2]
    for key, value in zip(table.keys(), table.values()):
        print(key, value, end="; ")
        if key == 1:
            change(table)


for change in (len, dict.clear, lambda table: table.update({9: 9})):
    try:
        change_while_walking(change)
    except RuntimeError as error:
        print(error)
