import math, sys
from collections import defaultdict, deque, Counter, namedtuple
from dataclasses import dataclass
def t(f, *a):
    try: print(f.__name__, repr(f(*a))[:300])
    except BaseException as e:
        tb = e.__traceback__; ls = []
        while tb: ls.append((tb.tb_frame.f_code.co_name, tb.tb_lineno)); tb = tb.tb_next
        print(f.__name__, type(e).__name__, e, ls[:5])
def mutate_list():
    xs = list(range(10)); out = []
    for i, x in enumerate(xs):
        if x % 3 == 0: xs.remove(x)
        if i == 4: xs.append(2.5); xs.append("s" and True)
        out.append(x)
    return out, xs
def shrink():
    xs = [1.0] * 100; s = 0
    for i in range(len(xs)):
        s += xs[i]
        if i == 60: del xs[50:]
    return s
def alias_widen():
    row = [0] * 4; grid = [row, row, [0] * 4]; s = 0
    for k in range(50):
        for r in grid:
            r[k % 4] += 1 if k < 30 else 0.5 if k < 40 else 2**70
            s += row[0]
    return grid, s
def bools():
    f = [False] * 8; c = 0
    for i in range(20):
        f[i % 8] ^= True; c += f[i % 8]
        if i == 15: f[2] += 1; f[3] |= 2; f[4] &= True
    return f, c, True + True, -True, True // True, True / 2, True ** 2, True << 1, True & 1, True & True, abs(True), +False, max(True, 1), min(1, True), sum([True]), round(True), divmod(True, True), True % 2
def edge():
    out = []
    for a in (-2**63, -2**62, 2**62 - 1, 2**63 - 1, -7, 0):
        for b in (-1, 2, -3, 2**62):
            out.append((a // b, a % b, a * b, a - b, -a, abs(a), a / b, a >> 70, a << 1, ~a, a ** 2, a & b, a == float(a), a < float(b), divmod(a, b), round(a, -1), int(a / 3), a.bit_length()))
    return hash(tuple(out)), out[0]
def fl():
    out = []
    for a in (0.0, -0.0, 1e308, -5.5, math.inf, 5e-324, 2.5):
        for b in (-2.0, 3, 0.1, math.inf):
            out.append(repr((a // b, a % b, a * b, a / b, min(a, b), max(a, b), -a, abs(a), a + 0, 0 - a, a * 0)))
    return sum(map(ord, "".join(out))), out[4:6]
def powers():
    out = []
    for b in (2, -8, 0, 2.0, -8.0, 1e200):
        for e in (2, -1, 0.5, 0, 3):
            try: out.append(b ** e)
            except ArithmeticError as x: out.append(str(x))
    for o in out: print(o, end="|")
def zero():
    for a, b in ((1, 0), (1.0, 0), (1, 0.0), (1, False)):
        for k in range(4):
            try: a / b if k == 0 else a // b if k == 1 else a % b if k == 2 else divmod(a, b)
            except ZeroDivisionError as e: print(e)
def conv():
    for v in (1.5, -2.5, 1e19, math.inf, math.nan, -1.0, 0.0):
        for k in range(6):
            try: print(int(v) if k == 0 else round(v) if k == 1 else math.floor(v) if k == 2 else math.sqrt(v) if k == 3 else math.log(v) if k == 4 else math.exp(v), end=" ")
            except Exception as e: print(e, end="; ")
def unbound(n):
    for i in range(n):
        if i == 5: del x
        if i < 3: x = i
        y = x
    return y
class V:
    k = 1
    def __init__(s, x, y): s.x = x; s.y = y
    def n(s): return s.x * s.x + s.y * s.y * s.k
    def __add__(s, o): return V(s.x + o.x, s.y + o.y)
class W(V):
    @property
    def x(s): return 7
    @x.setter
    def x(s, v): pass
def shapes():
    vs = [V(float(i), 1.0) for i in range(5)]; tot = 0
    for i in range(200):
        v = vs[i % 5] + vs[0]; tot += v.n() + vs[i % 5].n()
        if i == 20: vs[1].x = 3
        if i == 40: V.k = 2
        if i == 60: vs[2].k = 10
        if i == 80: vs[3].n = lambda: -1
        if i == 100: vs[4].__class__ = W
        if i == 120: vs[0].__dict__["y"] = 2
        if i == 140: V.n = lambda s: 1
        if i == 160: print(tot, [vars(v).keys() for v in vs])
        if i == 190: del vs[1].y
def dict_mut():
    d = {i: i for i in range(5)}
    for k in d:
        d[k] += 1
        if k == 3: d[9] = 1
def dict_mut2():
    d = {i: i for i in range(5)}
    for k, v in d.items():
        if k < 20: del d[k]; d[k + 10] = v
    return d
def set_mut():
    s = {1, 2, 3}
    for x in s: s.discard(x)
def dq():
    q = deque([1, 2])
    for x in q: q.append(x)
def unpack():
    for row in ((1, 2), [3, 4], "ab", {5: 0, 6: 0}, (1, 2, 3), (1,), 5, None, iter([1])):
        try: a, b = row; print(a, b)
        except Exception as e: print(e)
def closures():
    fs = []; n = 0
    def inc():
        nonlocal n; n += 1; return n
    for i in range(100):
        n += inc(); n %= 1000; fs.append(lambda: i + n)
    return fs[0](), n
G = 0
def bump():
    global G; G = G + 1 if G < 50 else G + 0.5; return 1
def glob():
    s = 0
    for i in range(100): s += G + bump() + G
    return s
def fin():
    out = []
    for i in range(6):
        try:
            try:
                if i == 1: continue
                if i == 2: 1 / 0
                if i == 4: break
                out.append(i)
            finally:
                out.append(-i)
                if i == 4: continue
        except ZeroDivisionError: out.append("z")
        else: out.append("e")
    else: out.append("done")
    return out
def rng():
    out = []
    for i in range(2**63 - 2, 2**63 + 2): out.append(i); i = 0
    for i in reversed(range(10, -5, -4)): out.append(i)
    for i, (a, b) in enumerate(zip(range(3), "abcd"), 2**63 - 1): out.append((i, a, b))
    for i in range(True, 3): out.append(i)
    for i in range(1, 5, 0): pass
def rngf(n):
    for i in range(n / 2): pass
def strs():
    s = ""; c = Counter()
    for i, ch in enumerate("aé€😀z" * 3):
        s += ch.upper() if i % 2 else chr(ord(ch) + 1); c[ch > "z"] += s[-1].isalpha()
    return s, c, s[::-3], s[20]
def deep(n): return 0 if n == 0 else 1 + deep(n - 1)
def fact(n): return 1 if n < 2 else n * fact(n - 1)
def dflt(x, acc=[]): acc.append(x); return len(acc)
def defaults():
    s = 0
    for i in range(20):
        s += dflt(i)
        if i == 10: dflt.__defaults__ = ([],)
    return s
def swap():
    a = [2, 0, 1, 3]; i = 0
    for _ in range(9): a[i], a[a[i]] = a[a[i]], a[i]; i, a[i] = (i + 1) % 4, a[i]
    return a
def neg():
    a = [1, 2, 3]; s = 0
    for i in range(2, -9, -1): s += a[i]; a[i] = s
def tup():
    p = (0, 0); seen = {}
    for i in range(40):
        p = (p[1] + 1, p[0] * (1 if i < 30 else 1.0)); seen[p] = seen.get((p[0] - 1, p[1]), 0) + 1
    return len(seen), seen[(1.0, False)], p, p < (20, "a"), (1, 2) < (1, "a")
def gen():
    def g():
        x = 0
        while True:
            try: x += (yield x) or 1
            except KeyError: x = -x / 2
    it = g(); o = []
    for i in range(12): o.append(next(it) if i % 4 < 2 else it.send(2**62) if i % 4 == 2 else it.throw(KeyError))
    return o
def spread():
    def f(a, b=2, *c): return a + b + len(c)
    s = 0
    for i in range(30): s += f(*(i, 1)) + f(*[i]) + f(*range(i)) if i else 0; s += max(*(i, 3))
    return s, f(*())
for f in (mutate_list, shrink, alias_widen, bools, edge, fl, powers, zero, conv, shapes, dict_mut, dict_mut2, set_mut, dq, unpack, closures, glob, fin, rng, strs, defaults, swap, neg, tup, gen, spread): t(f)
t(unbound, 4); t(unbound, 9); t(unbound, 0); t(rngf, 4); t(deep, 900); t(deep, 2000); t(fact, 25); t(fact, 5.5); t(fact, "a")
