def add(x: int, y: int) -> int:
    return x + y


def mix(x: int, y: int) -> int:
    z = -x * 31
    z ^= ~y
    return z - 7


def fnv(data):
    h = 0x4BF29CE484222325
    for byte in data:
        h = (h ^ byte) * 0x100000001B3
    return h


class Xorshift:
    def __init__(self):
        self.state = 88172645463325252

    def next(self):
        self.state ^= self.state << 13
        self.state ^= self.state >> 7
        self.state ^= self.state << 17
        return self.state


def operators(values):
    check = 0
    for a in values:
        for b in values:
            results = [a + b, a - b, a * b, a & b, a | b, a ^ b, -a, ~a, +a, abs(a), a**3, a << (b & 127), a >> (b & 127)]
            if b:
                results += [a // b, a % b]
            for result in results:
                check = check * 33 + result
    return check


def doubled(values):
    results = []
    for value in values:
        results.append(value + value)
    return results


print(add(2, 3), add(2147483647, 1), add(9223372036854775807, 1), add(4294967296, 1), add(-2147483648, -1))
print(add(0.5, 1), add("a", "b"), add(True, True), add([1], [2]), mix(2147483647, 5), mix(-4000000000000000000, 9))
print(fnv(bytes(range(256)) * 20))
generator = Xorshift()
print([generator.next() for _ in range(1000)][-2:])
print(operators([0, 1, -1, 7, -7, 2147483647, -2147483648, 4611686018427387904, 9223372036854775807, -9223372036854775808]))
print(doubled([1073741824, 4611686018427387904, 1.5, "x", (1,), True, 100000000000000000000000000000000000000001]))
print(2**31, 2**63, 1 << 64, 3**50, -7 // 2, 7 % -2, 7 / 2, True & True, int("4294967297"), pow(3, 50))
print(sum(2147483647 for _ in range(3)), sum(x for x in (2147483647, 1, 0.5)))

# Counting is the library's work, so these loops end.
for i in range(2147483640, 2147483647, 5):
    print(i)
for n, i in enumerate(range(9223372036854775800, 9223372036854775807, 5), 2147483647):
    print(n, i)

total = 0
for i in range(100000):
    total += i * i * i * i
    if i == 99990:
        print(total)
        total += 0.5
print(total)
try:
    print(1 // (1 << 64))
except ZeroDivisionError as error:
    print(error)
