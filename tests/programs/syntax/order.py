"""The order of evaluation, displays, calls and constants."""

log = []


def t(value):
    log.append(value)
    return value


def show(*results):
    print(*results, log)
    log.clear()


def collect(*args, **kwargs):
    return args, kwargs


def attempt(function):
    try:
        show(function())
    except Exception as error:
        show(type(error).__name__, error)


class Truth:
    def __init__(self, value):
        self.value = value

    def __bool__(self):
        log.append(f"bool {self.value}")
        return self.value

    def __lt__(self, other):
        return self

    def __repr__(self):
        return f"Truth({self.value})"


table = {}
t(table)[t("key")] = t("value")
show()
t(table)[t("key")] += t("!")
show()
show({t(1): t(2), **t({3: 4}), t(5): t(6)}, {t(k): t(-k) for k in (7, 8)})
show(collect(t(1), *t([2]), a=t(3), *t([4]), **t({"b": 5}), c=t(6)))
show(collect(*(t(i) for i in range(2)), key=t("key")))
show(t(1) < t(2) < t(0) < t(9), t(0) or t("") or t(None), t(1) and t(0) and t(2), t(1) if t(0) else t(2))
show(Truth(False) < 1 < 2, Truth(True) and Truth(False), 1 if not (Truth(False) or Truth(True)) else 2)
show(f"{t('a')!r:>{t(5)}}|{t(1.5):.{t(2)}f}|{t('é')!a}|{t(3)=}{{}}", f"", t("abcdef")[t(1) : t(5) : t(2)])
attempt(lambda: collect(*1))
attempt(lambda: collect(0, *1))
attempt(lambda: collect(a=1, **{"a": 2}))
attempt(lambda: collect(**1))
attempt(lambda: t(1).missing(t(2)))
attempt(lambda: {**[]})


def swaps():
    a, b, items = 1, 2, [5, 6, 7]
    a, b = b, a + b
    i = 0
    i, items[i] = 2, "changed"
    first, *middle, (x, y), last = "p", "q", "r", "st", "u"
    pair = [1, 2]
    pair, other = whole = pair
    a = b or a
    del items[0], (x, y)
    return a, b, items, first, middle, last, pair, other, whole


def unpack(value):
    a, b = value


show(swaps())
for bad in (1, [1], "abc"):
    attempt(lambda: unpack(bad))


def decorator(name):
    t(f"made {name}")
    return lambda function: (t(f"applied {name}"), function)[1]


@decorator("outer")
@decorator("inner")
def described(a: t("a"), /, b: t("b") = t("default"), *c: t("c"), d: t("d") = t("keyword"), **e: t("e")) -> t("return"):
    local: t("never") = 1


show(described.__annotations__, described.__defaults__, described.__kwdefaults__)

print(10**9 + 7, (1 << 64) - 1, -7 // 2, -7 % 2, 7 % -2, 1 / 3, -0.0, 2**-1, ~5, not "", 1e308 * 10, "a" + "b")
attempt(lambda: 1 // 0)
attempt(lambda: 1.0 / 0)
attempt(lambda: 1 << -1)
n = 8
print({8, 16, 0, 24, 32}, {n, 16, 0, 24, 32}, {8, 0}, [x for x in {40, 8, 16, 0, 24, 32}], {*[8, 0], 16})
long = [n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7, n + 8, n + 9, n + 10, n + 11, n + 12, n + 13, n + 14, n + 15,
        n + 16, n + 17, n + 18, n + 19, n + 20, n + 21, n + 22, n + 23, n + 24, n + 25, n + 26, n + 27, n + 28, n + 29,
        n + 30, n + 31, n + 32, *"ab", 0]
print(long, (*long[:2], 1))
for _ in range(2):
    fresh = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2]
    print(fresh.pop(), len(fresh))
try:
    assert t(1), t("unused")
    assert t(0), t("message")
except AssertionError as error:
    show(error)
