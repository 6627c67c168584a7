"""Sets and dicts hand each other the hashes that they know."""
calls = 0


class Key:
    def __init__(self, number):
        self.number = number

    def __hash__(self):
        global calls
        calls += 1
        return self.number

    def __eq__(self, other):
        return isinstance(other, Key) and self.number == other.number

    def __repr__(self):
        return f"K{self.number}"


for scale in (1, -7, 2**40 + 1, -(2**58) // 99):
    table = {(1, 2): 0, (3, 4): 0} if scale < 0 else {5: 0, 2.5: 0}
    for number in range(1, 30):
        table[Key(number * scale)] = table[(Key(number * scale), 2**70)] = number
    del table[Key(scale)]
    calls = 0
    keys = set(table)
    grown = {1: 1}
    grown.update(table)
    print(list(keys)[:6], keys == frozenset(table.copy()), len(keys.difference(table)), set(grown) - keys)
    print(len(keys.symmetric_difference(table)), dict.fromkeys(keys).keys() and len(dict.fromkeys(table)), calls)
    print(all(key in keys and key in dict.fromkeys(keys) for key in table))
print(sum([-(2**63), 2**63, 0.1, 0.2, 0.3]), sum([-(2**63), 2**63 - 1, 1, 0.1, 0.2, 0.3]), sum([2**62, -(2**62), 0.1, 0.2, 0.3]))
