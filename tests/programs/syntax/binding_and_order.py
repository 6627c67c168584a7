import sys
def t(f, *a, **k):
    try: print(repr(f(*a, **k)))
    except Exception as e: print(type(e).__name__, e)
x = "g"
class A:
    x = "c"; ys = [x for _ in range(2)]; zs = [y for y in x]
    f = lambda s: x
    try: bad = [ys for _ in "a"]
    except NameError as e: print(e)
    for i in range(3): pass
    del i
    def __p(s): return __class__.__name__, [n for n in vars(A) if "p" in n]
    q = __p
t(lambda: (A.ys, A.zs, A().f(), A().q(), hasattr(A, "i")))
def f():
    x = 1
    class B:
        x = x if False else 5
        def m(s): return x
        y = [x for _ in "a"]
    return B.x, B().m(), B.y
t(f)
def g():
    print(x); x = 1
t(g)
def h():
    r = [(y := i) + y for i in range(3)]; i = "kept"; [i for i in range(2)]
    return r, y, i, [lambda i=i: i for i in range(2)][0](), [lambda: i for i in range(2)][0]()
t(h)
def n(v): print(v, end=" "); return v
d = {}; d[n(1)] = d[n(2)] = n(3); n(d)[n(1)] += n(5); print({n("k"): n("v") for _ in "a"}, n(1) < n(0) < n(9), n(0) or n("") or n([]), f"{n(1):{n(2)}}{n(3)!r}")
t(lambda *a, **k: (a, k), n(1), k=n(2), *n([3]), **n({"z": 1}))
a = b = []; a += [1]; a = a + [2]; tt = ([],)
try: tt[0] += [1]
except TypeError as e: print(e, tt, a, b)
i = 0; l = [0, 0]; i, l[i] = 1, 5; [a, (b, *c), *e], = [["a", "bcd"]]; print(l, a, b, c, e)
for l[0] in range(3): pass
for k, d[k] in ("ab", "cd"): pass
print(l, d)
def deco(*a):
    n("make")
    def w(f): n(a); f.tags = getattr(f, "tags", ()) + a; return f
    return w
@deco(1)
@deco(2)
def z(p: n("ann") = n("def"), /, *, q=n("kw")) -> n("ret"): pass
print(z.tags, z.__annotations__, z.__defaults__, z.__kwdefaults__, z.__qualname__, h.__code__.co_varnames, f.__code__.co_varnames, g.__code__.co_varnames)
t(z, p=1); t(z, 1, 2); t(z, 1, 2, q=3); t(lambda a, b, c: 0); t(lambda *, a, b: 0)
def cnt():
    c = 0
    def i(): nonlocal c; c += 1; return c
    def k(): nonlocal c; del c
    return i, k
i, k = cnt(); i(); print(i.__closure__[0].cell_contents); i.__closure__[0].cell_contents = 1.5; t(i); k(); t(i); t(k)
def sh():
    global len, range
    out = []
    for i in range(40):
        out.append(len("ab"))
        if i == 20: len = lambda s: -1; range = None
        if i == 30: del len, range
    return sum(out)
t(sh)
s = list(range(10)); s[::3] = "abcd"; del s[-2::-4]; s[5:2] = [None]; s[len(s):] = iter(s[:2]); print(s)
t(s.__setitem__, slice(None, None, 2), [1]); t(lambda: s[1.0]); t(lambda: s[::0]); t(lambda: "a"[1]); t(lambda: {}[1, 2]); t(lambda: {[]: 1}); t(lambda: None[0]); t(lambda: "a" * 1.0); t(lambda: "a" + 1); t(lambda: [1] + (1,)); t(lambda: -"a"); t(lambda: 1 in 1); t(lambda: 1 in "a"); t(lambda: sorted([1, "a", None])); t(lambda: [0] * 10**12 if 0 else [0] * 10**19); t(lambda: 1 << -1); t(lambda: float(10**400)); t(lambda: 2.0 ** 10000); t(lambda: chr(-1)); t(lambda: max([])); t(lambda: sum(1, 2, 3)); t(lambda: all(1, 2)); t(lambda: any()); t(lambda: sum([], x=1)); t(lambda: sorted([], len)); t(lambda: sum("ab")); t(lambda: sum(["a"], "")); t(lambda: int(1, 2, 3))
class U: total = sum
print(U().total([1]), sum, any)
while (x := x[:-1]): pass
else: print("else", repr(x))
print(0 if [] else 1, not 1 == 2, -2 ** 2, ~5 >> 1, 1_0 .real, 0o17, 1e-7, 1e22, 1/3, -0.0, 5e-324, 1j * 1j, "a" "b" r"\n", b"\xff", "\N{BULLET}", f"{x=!s:>3}{'a' 'b'!a}{3.14159:.{2}f}{10**6:_}")
