"""Guards that fail while specialised code holds a bound super(), a tuple in parts, or a complex in registers."""


class Base:
    def step(self, k):
        return k - 1


class Derived(Base):
    def step(self, k):
        return super().step(k + k)


def inherited(rounds):
    k, walker = 3, Derived()
    for _ in range(rounds):
        k = walker.step(k)
    return k


def carried(rounds):
    pair, seen = (0, 1), []
    for i in range(rounds):
        pair = (pair[1], pair[0] + pair[1]) if i % 7 else (pair[0], pair[1] + 1)
        if i % 40 == 0:
            same = pair
            seen.append(same is pair)
    return pair, seen


def orbit(rounds):
    z, n = 0j, 1
    for _ in range(rounds):
        n += n
        z = z * 0.5 + complex(n, 1) - 1
    return z, abs(z)


def drained(rounds):
    items, total = [None, 1, 2**70, 2.5] * rounds, 0
    while items:
        total += items.pop() or 0
    return total


for work in inherited, carried, orbit, drained:
    print(work(10), work(200))
