"""Guards that fail in the middle of loops, inlined calls and generators. No effect may be lost or repeated."""
import traceback

log = []


def poke(target, method, *arguments):
    """Calls a method by a name that inference cannot see."""
    getattr(target, method[::-1][::-1])(*arguments)


class Cell:
    def __init__(self, value):
        log.append("made")
        self.value = value
        self.twice = value * 2

    def __add__(self, other):
        log.append("add")
        return Cell(self.value + other) if other % 3 else NotImplemented

    def __iter__(self):
        yield self.value
        yield self.twice

    def get(self, extra=1):
        return self.value + extra


def overflow_while_making():
    cells = []
    for i in range(4):
        cell = alias = Cell(2**62 - 2 + i)
        alias.value *= 2**64 + i
        cells.append((cell is alias, *cell))
    return cells


def declined():
    cell = Cell(1)
    for i in range(1, 5):
        try:
            cell += i
        except TypeError as error:
            log.append(str(error))
    return cell.value


def rebound_between_lookup_and_call():
    cell, total = Cell(1), 0

    def argument(i):
        if i == 2:
            poke(cell, "__setattr__", "get", lambda extra: -extra)
        return i

    for i in range(5):
        total = total * 10 + cell.get(argument(i))
    return total


def storage_changes():
    items = [1, 2, 3, 4]
    alias, total = items, 0
    for i, stranger in enumerate([2**63, 0.5, True, -(2**127)]):
        total += alias[i - 1] + items[0]
        poke(alias, "__setitem__", i, stranger)
        items[-1] += 1
    return total, items


def halve(n):
    return 100 // n


def through(n):
    try:
        return halve(n) + 1
    finally:
        log.append(n)


def lines_of_inlined_frames():
    for i in range(2, -2, -1):
        try:
            through(i)
        except ZeroDivisionError as error:
            log.append([(frame.name, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)])


def accumulate(total):
    for i in range(9):
        product = total * (i + 3)
        try:
            total += yield product % 1009
        except KeyError:
            total = product * product
        finally:
            log.append(i)


def thrown_into():
    running = accumulate(2**30)
    seen = [next(running)]
    for i in range(6):
        seen.append(running.throw(KeyError()) if i % 2 else running.send(i / 2 if i == 4 else i))
    running.close()
    return seen


def sometimes_unbound():
    for i in range(5):
        try:
            if i % 2:
                pair = (i, 0.5)
            log.append(pair[0])
            if i == 3:
                del pair
        except UnboundLocalError as error:
            log.append(str(error))


def edges():
    results = []
    for a in (-(2**63), 2**63 - 1, -(2**62), 2**53 + 1):
        for b in (-1, 1, 2**63 - 1, -(2**63)):
            results.append((a // b, a % b, a * b % 7, a * b & 2**64 - 1, abs(a), a / b, a == float(a), max(a, b * 1.0)))
    return results


def nan_keeps_its_identity():
    found = []
    for i in range(3):
        nan = float("inf") * (i - i)
        pair = (nan, i)
        found.append((nan == nan, nan is nan, pair == pair))
    return found


for case in (overflow_while_making, declined, rebound_between_lookup_and_call, storage_changes):
    print(case(), log)
    log.clear()
for _ in range(2):
    print(lines_of_inlined_frames(), thrown_into(), sometimes_unbound(), edges(), nan_keeps_its_identity(), log)
    log.clear()
