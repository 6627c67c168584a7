"""Sets of numbers and tuples iterate as in CPython, whatever operations made them."""
import operator
import sys


def attempt(function, *args, **kwargs):
    try:
        return repr(function(*args, **kwargs))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def digest(title, lines):
    """Prints a checksum of the lines, or with any argument on the command line, the lines."""
    total = 0
    for line in lines:
        if len(sys.argv) > 1:
            print(title, line)
        total = (total * 1000003 + int.from_bytes(line.encode(), "little")) % (2**61 - 1)
    print(title, total)


seed = 12345


def below(bound):
    global seed
    seed = (seed * 6364136223846793005 + 1442695040888963407) % 2**64
    return (seed >> 11) % bound


def item():
    kind = below(10)
    return below(60) if kind < 5 else below(40) * 64 if kind < 8 else (below(5), below(5) / 2) if kind < 9 else -below(9) / 4


def operand():
    items = [item() for _ in range(below((4, 20, 150)[below(3)]))]
    return (set, frozenset, list, dict.fromkeys, lambda keys: dict.fromkeys(keys).keys())[below(5)](items)


methods = """union intersection difference symmetric_difference update intersection_update difference_update
    symmetric_difference_update issubset issuperset isdisjoint""".split()
operators = "or_ and_ sub xor ior iand isub ixor le gt eq".split()


def history():
    current = set()
    for _ in range(2500):
        choice = below(8)
        if choice < 2:
            name = methods[below(len(methods))]
            result = getattr(current, name)(operand())
        elif choice < 4:
            name = operators[below(len(operators))]
            other = operand()
            if type(other) in (list, dict):
                other = set(other)
            result = getattr(operator, name)(*((current, other) if below(2) else (other, current)))
        else:
            name = ("add", "discard", "add", "pop")[choice - 4]
            result = [attempt(getattr(current, name), *([] if name == "pop" else [item()])) for _ in range(below(9))]
        yield f"{name} {result} {current} {current.copy()} {hash(frozenset(current))}"
        if type(result) is set:
            current = result


digest("history", history())
print(list({n * 7919 for n in range(120000)})[::9000])
print({100, 8, 16, 24, 1, 9, 64, 0.5}, {(1, 2), (2, 1), (0, 0)}, [n for n in {32, 8, 16, 0, 24, 40, 7, 15}], {8, 0})
print({1, 1.0, True}, {1} in {frozenset({1})}, attempt({1}.remove, {2}), attempt({1}.add, []), attempt({1}.remove, (2, 3)))
print(hash(()), hash((1, (2.5, None))), hash(range(0, 9, 2)), hash(slice(1, 2)), hash(frozenset()))


class Bag(set):
    pass


def grow(items):
    for n in items:
        items.add(n + 1)


print(Bag(), Bag([1]), Bag([1]) | {2}, frozenset([3]) | {1}, attempt(grow, {1}), Bag([1]).__reduce__())


def small_universes():
    """Sets of a few small ints, which seldom collide, until an int that is not its own hash joins them."""
    for turn in range(3000):
        a, b = ({below((8, 30, 100)[turn % 3]) for _ in range(below(24))} for _ in range(2))
        if turn % 7 == 0:
            a.add((-1, 2**61, 1.0, -3)[below(4)])
        listed = [below(40) for _ in range(below(70))]
        yield f"{a | b} {a & b} {a - b} {a ^ b} {b.union(a, a)} {set(listed)} {set(range(below(70)))} {-1 in a}"
        yield f"{a <= b} {a.isdisjoint(b)} {min(a, default=0)} {max(b, default=0)} {hash(frozenset(a))}"


digest("small universes", small_universes())
