"""The shapes of code that programs are made of.

Backquotes mark a hole. `int` is any expression of that kind and `$int` a variable; `Expressions.hole` has the others.
A form is used only in a program that has its kinds.
"""
# fmt: off

# The variables of each kind. A vector is a list that is long enough for LLVM's vector loops.
NAMES = {
    "int": "abc", "float": "xy", "number": "uv", "bool": "p", "optional": "n", "str": "s", "list": "lm", "tuple": "t",
    "dict": "d", "object": "oq", "record": "r", "set": "h", "vector": "VW", "iterator": "z",
}

EDGES = [31, 32, 53, 62, 63, 64, 127]
STRANGERS = ["None", "True", "2.5", "-0.0", "7", "2**62", "-2**63", "2**64", "-2**127", "2**200"]

# Holes that take one of these words.
WORDS = {
    "modulus": ["7", "(-5)", "256", "1000000007", "2**32", "(2**61 - 1)", "2**63", "2**64", "(2**64 + 13)", "(-2**63)"],
    "mask": ["1", "255", "-256", "0xFFFFFFFF", "(2**62 - 1)", "(2**63 - 1)", "2**63", "(2**64 - 1)", "(2**100 - 1)"],
    "order": ["<", "<=", "==", "!=", ">", ">="],
    "sign": ["+", "+", "-"],
    "extreme": ["min", "max"],
    "length": ["33", "33", "33", "33", "16", "41"],
    "bound": ["", "", "0", "1", "2", "-1", "-2", "9"],
    "stride": ["2", "3", "-1", "-2"],
    "stranger": STRANGERS,
    "error": ["Exception", "Exception", "ArithmeticError", "(TypeError, LookupError)", "ValueError", "Oops"],
}

LITERALS = {
    "int": ["0", "1", "2", "3", "5", "7", "12", "100", "(-1)", "(-3)"],
    "float": [
        "0.0", "(-0.0)", "0.5", "1.0", "(-2.5)", "0.1", "3.0", "1e18", "(2.0**53)", "(2.0**63)", "1e-300", "1e300",
    ],
    "bool": ["True", "False"],
    "number": ["`int`", "`int`", "`float`", "`float`", "`bool`"],
    "optional": ["None", "`int`"],
    "str": ["'a'", "'b'", "'A b'", "'abc'", "'é'", "'a€b'", "'\\U0001f40d'", "''"],
    "list": [
        "([`item`] * 4)", "[]", "[`item`, `item`]", "[`item`, `item`, `item`]", "[`item`, `item`, `item`, `item`]",
    ],
    "tuple": ["(`int`, `item`)"],
    "dict": [
        *["{`key`: `item`, `key`: `item`, `key`: `item`}"] * 3, "{}", "defaultdict(int)", "Counter([`key`, `key`])",
    ],
    "object": ["`class`(`int`, `item`)"],
    "record": ["R(`int`, `item`)", "R(g=`item`, f=`int`)"],
    "set": ["{`int`, `int`, `int`}", "set()"],
    "vector": [
        "([`item`] * `length`)", "[`item` `sign` e for e in range(`length`)]", "[e * 7 % 11 for e in range(`length`)]",
        "[`item` * (e % 5) for e in range(`length`)]", "[2 ** (e + 30) - 1 for e in range(33)]",
        "[`item` for _ in range(`length`)]", "bytearray(range(230, 255)) + bytes(9)", "array('q', range(`length`))",
        "array('d', [0.5] * `length`)",
    ],
    "iterator": ["iter(`stream`)"],
    "stream": ["range(5)", "(`item`, `item`, `item`)", "[`item`, `item`]"],
}

# A program takes the keys of its dicts from one row.
KEYS = [
    ["0", "1", "(`int` % 3)"],
    ["0", "(`int` % 3)", "`int`"],
    ["'a'", "'ab'", "'abé'[`int` % 3]", "str(`int` % 3)", "('a' + 'bc'[`int` % 2])"],
    ["(0, 1)", "(`int` % 2, 1)", "(`int` % 2, `int` % 2)", "(`int`, 'a')", "(0.0, True)"],
    ["(`int` % 2, 1, 2, 3, 4, 5)", "(0, True, 2, 3, 4.0, 5)", "(0, 1, 2, 3, 4, `int`)", "(1,) * 28"],
    ["1", "1.0", "True", "-0.0", "0", "None", "-1", "-2", "2**61", "(`int` % 3)", "'a'"],
]

EXPRESSIONS = {
    "int": [
        *["(`int` + `int`)", "(`int` - `int`)", "(`int` * `steady`)"] * 3,
        "(`int` * `int` % `modulus`)", "((`int` * `int` + `int`) & `mask`)", "((`int` * `int` - `int`) % `steady`)",
        "(`int` % `modulus`)", "(`int` & `mask`)", "(`int` // `int`)", "(`int` % `int`)", "(`int` // `modulus`)",
        "(`int` << `count`)", "(`int` >> `count`)", "((`int` << `count` ^ `int`) & `mask`)", "(`int` >> `steady`)",
        "(`int` ^ `int`)", "(`int` | `int`)", "(`int` & `int`)", "(-`int`)", "(~`int`)", "abs(`int`)",
        "min(`int`, `int`)", "max(`int`, `int`, `int`)", "divmod(`int`, `int`)[`index`]", "(`int` ** 3 % `modulus`)",
        "pow(`int`, `count`, `modulus`)", "(`int` + `bool`)", "(`int` and `int`)", "(`$int` := `int`)",
        "int(`float`)", "math.floor(`float`)", "math.ceil(`number`)", "round(`number`)", "(`optional` or `int`)",
        "(`optional` + 1)", "len(`str`)", "ord(`str`[`index`])", "len(`list`)", "`tuple`[0]", "len(`dict`)",
        "`$object`.f", "`object`.f", "`$record`.f", "`record`[0]", "len(`set`)", "(`int`).bit_length()",
        "(`int`).bit_count()",
        "math.gcd(`int`, `int`)", "`str`.find(`str`)", "`list`.count(`item`)", "sum(1 for e in `stream` if e)",
        "len(`tuple`)", "int(str(`int` % 10)[0])", "range(`int`, `int`)[`index`]", "b'a\\xff'[`index`]",
        "(lambda *e, **f: e[-1] + len(f))(`int`, `int`)", "(lambda e, f, g, h: e - h)(`int`, *`tuple`, `int`)",
        "(lambda e, f: len([e, f]))(*(), *`list`[:2])",
    ],
    "float": [
        "(`float` + `float`)", "(`float` - `int`)", "(`float` * `float`)", "(`float` / `float`)", "(`int` / `int`)",
        "(`float` // `float`)", "(`float` % `int`)", "(`float` ** 2)", "(abs(`float`) ** `float`)", "(-`float`)",
        "float(`int`)", "math.sqrt(`float`)", "math.sin(`float`)", "math.log(`int`)", "max(`float`, `float`)",
        "(`number` * `float`)", "(complex(`float`, `int`) * 2j).real", "abs(`float` `sign` complex(`number`, 1))",
        "min(float('inf'), `float`)", "(math.pi * math.fabs(`number`))", "(`float` ** 0.5).real",
        "(abs(`int`) ** 0.5)", "math.hypot(`float`, `int`)",
    ],
    "number": [
        "`int`", "`float`", "`bool`", "(`number` + `number`)", "(`number` - `int`)", "(`number` * `steady`)",
        "(`number` / `number`)", "(`number` // `number`)", "(`number` % `number`)", "(-`number`)", "abs(`number`)",
        "min(`number`, `number`)", "max(`number`, `int`, `number`)", "(`number` or `number`)", "sum(`list`)",
    ],
    "bool": [
        *["(`int` `order` `int`)", "(`int` % 3 == 0)"] * 3,
        "(`float` `order` `int`)", "(`number` `order` `number`)", "(`item` `order` `item`)", "(not `any`)",
        "(`int` `order` `int` `order` `int`)", "(`bool` and `bool`)", "(`bool` ^ `bool`)", "(`bool` | `bool`)",
        "(`int` in (0, 1, 5))", "(`$optional` is None)", "(`optional` == `int`)", "(`str` `order` `str`)",
        "(`str`[`index`] in ('a', '€'))", "(`str`[0] `order` 'b')", "(`int` in `list`)", "(`key` in `dict`)",
        "(`tuple`[0] `order` `int`)", "isinstance(`any`, int)", "isinstance(`any`, (float, str, tuple))",
        "(type(`any`) is int)", "(`$list` is `$list`)", "(`$object` is `object`)", "bool(`any`)",
        "isinstance(`object`, `class`)", "(`tuple` `order` `tuple`)", "(`record` `order` (`int`, `item`))",
        "(`int` in `set`)", "any(e `order` `item` for e in `stream`)", "all(`stream`)", "`str`.isalpha()",
        "`str`[0].isalnum()", "chr(`int` % 16 + 44).isdigit()", "(`str`[-1] in 'a€')", "(`str` in `str`)",
        "(`int` in range(`int`, `int`))", "(`any` == `any`)", "(`any` is None)", "(`any` != None)",
        "((`int`, `int`) `order` (`int`, `int`))", "(`$tuple` `order` (`int`, `int`))", "(`$str` `order` `$str`)",
        "`$str`[0].islower()", "`$str`[-1].isspace()", "(`$str`[0].upper() == `$str`[-1].lower())",
    ],
    "optional": ["None", "`int`", "(`dict`.get(`key`) and 1)"],
    "str": [
        "(`str` + `str`)[-6:]", "`str`[`index`]", "chr(`int` % 1000 + 32)", "str(`int` % 100)", "`str`[`slice`]",
        "f'{`int` % 100}{`str`}'[:6]", "''.join([e for e in `str` if e != 'b'])", "`str`.upper()",
    ],
    "list": [
        "`$list`", "`list`[:]", "`list`[`slice`]", "`$list`[`slice`]", "[`item` for _ in range(3)]",
        "[e for e in `list` if e `order` `int`]", "list(`stream`)[:6]", "(`list` + `list`)[:6]", "sorted(`list`)",
    ],
    "tuple": ["`$tuple`", "(`$tuple`[0] + 1, `item`)", "divmod(`int`, `int`)", "`record`[:]"],
    "dict": ["`$dict`", "`$dict`.copy()", "{`key`: e for e in `stream`}"],
    "object": ["`$object`"],
    "record": ["`$record`", "`record`._replace(f=`int`)", "R(*`tuple`)", "R._make([`int`, `item`])"],
    "set": ["`$set`", "(`set` ^ `set`)", "{`int` % 50 + e for e in range(3)}"],
    "vector": [
        "`$vector`", "`$vector`[:]", "`$vector`[::-1]", "[e `sign` `item` for e in `$vector`]",
        "[e `sign` f for e, f in zip(`$vector`, `$vector`)]",
    ],
    "iterator": ["`$iterator`"],
    # Any iterable of items.
    "stream": [
        "`list`", "`$list`", "reversed(`$list`)", "`$dict`.values()", "`$set`", "`record`", "range(`int` % 6)",
        *["`$iterator`"] * 3, "map(abs, `stream`)", "map(lambda e: e `sign` `item`, `stream`)",
        "map(`extreme`, `stream`, `stream`)", "filter(None, `stream`)", "filter(lambda e: e `order` `item`, `stream`)",
        "(e * 3 for e in `stream` if `bool`)", "(e + f for e, f in zip(`stream`, `stream`))",
        "(e - f for e, f in enumerate(`stream`, `int`))", "(e + f for e in `stream` for f in range(2))",
        "islice(`stream`, 1, 4)", "chain(`stream`, `stream`)", "accumulate(`stream`)",
    ],
}

# Expressions of whichever kind the program's containers hold.
ITEMS = [
    "`$list`[`index`]", "`$list`[`index`]", "`$list`.pop()", "`tuple`[1]", "`$dict`[`key`]", "`$object`.g",
    "`object`.g",
    "`$dict`.get(`key`, `item`)", "`$dict`.setdefault(`key`, `item`)", "`$dict`.pop(`key`, `item`)", "`record`.g",
    "`$vector`[`index`]", "sum(`$vector`)", "`extreme`(`$vector`)", "next(`$iterator`)", "next(`$iterator`, `item`)",
]
REDUCTIONS = [
    "sum(`stream`)", "`extreme`(`stream`)", "`extreme`(e for e in `stream`)", "`extreme`(`stream`, key=abs, default=0)",
    "sum((e * 2 for e in `stream`), `item`)",
]
METHODS = {
    "int": [
        "`object`.step(`int`)", "`$object`.step()", "`object`.size", "`object`[`int`]", "`object`.unit",
        "len(`object`)", "`object`(`int`)", "`$object`.hook(`int`)",
    ],
    "bool": ["(`object` < `object`)", "(`object` == `any`)", "(`int` in `object`)"],
    "object": [
        "(`object` + `object`)", "(`object` + `int`)", "(`int` + `object`)", "(-`object`)", "`object`.make(`int`)",
    ],
}

EFFECTS = [
    "`$int` += `int`", "`$int` ^= `int`", "`$int` *= `steady`", "`$int`, `$int` = `int`, `int`", "`$float` += `float`",
    "`$number` += `number`", "`$int`, _ = `tuple`", "`$int`, *_ = `tuple`", "_, `$number` = `list`[:2]",
    "`$list`[`index`] = `item`", "`$list`[`index`] += `item`", "`$list`[`index`] = `number`",
    "`$list`[0], `$list`[-1] = `$list`[-1], `item`", "if len(e := `$list`) < 9: e.append(`item`)",
    "del `$list`[`index`]", "`$list`.reverse()", "if len(e := `$list`) < 9: e[`slice`] = `list`[:3]",
    "del `$list`[`slice`]", "`$list`[:3] = `$list`[2::-1]", "if len(e := `$list`) < 9: heappush(e, `item`)",
    "`$list`.sort(key=lambda e: -e)", "`$dict`[`key`] = `item`", "`$dict`[`key`] += `item`", "del `$dict`[`key`]",
    "e = `key`; `$dict`[e] = `$dict`.get(e, 0) + 1",
    "e = `key`\nif e in `$dict`: `$dict`[e] += 1\nelse: `$dict`[e] = 1",
    "e = `key`\ntry: `$dict`[e] += 1\nexcept KeyError: `$dict`[e] = `item`", "`$dict`[`key`] += `$dict`.pop(`key`, 1)",
    "`$object`.f = `int`", "`$object`.g = `item`", "`$object`.f += `int`", "`$object`.g += `item`",
    "`$object` += `int`",
    "`$int`, `$item` = `record`", "`$set`.add(`int` % 40)", "`$set`.discard(`int`)", "`$str` += 'é'",
    "`$vector`[17] = `int`", "`$vector`[`index`] = `item`", "`$item`, *_ = `stream`", "`$item` += `item`",
    "match `any`:\n case 0 | True: `$int` += 1\n case (int(e), _) if e > 1: `$int` = e\n case float(): `$int` = 2",
    "`$item`, *e = `list`; note(e)", "*e, `$item` = `tuple`; note(e)", "`$item`, `$item` = map(abs, `stream`)",
    "note(`item`)", "`$object`[`int`] = `item`", "`$list`.pop()", "`$list`.pop(0)",
    "`$int`, e = `$tuple`; `$tuple` = (`int`, e)", "`$tuple` = (`$tuple`[0] + `int`, `$tuple`[1])",
    "log.append(`int` * `int`)", "log.append(`item`)", "print(`shown`)",
]

# Changes of type that inference can see, and changes that it cannot.
DRIFTS = [
    "`$int` = `stranger`", "`$int` /= 2", "`$item` = `number`", "`$item` += 0.5", "`$list`[`index`] = `stranger`",
    "`$vector`[20] = `stranger`", "`$list` = [`number`, `number`, `number`]", "`$list` = list(`record`)",
    "`$object`.g = `stranger`", "`$tuple` = `record`", "`$record` = R(`stranger`, `stranger`)",
    "`class`.unit = `int`", "`$object`.unit = `int`", "`class`.step = lambda self, k=2: self.f - k", "del `class`.step",
    "`$object`.hook = abs", "`$object`.hook = `object`.step", "`class`.__len__ = lambda self: 2",
]
SABOTAGE = [
    "rebind('G', `stranger`)", "poke(`$list`, '__setitem__', 0, `stranger`)", "poke(`$list`, 'clear')",
    "poke(`$list`, '__setitem__', -1, `stranger`)", "poke(`$vector`, '__setitem__', 13, `stranger`)",
    "poke(`$vector`, 'pop')", "poke(`$dict`, '__setitem__', `key`, `stranger`)", "poke(`$dict`, 'clear')",
    *[f"poke(`$object`, '__setattr__', '{name}', `stranger`)" for name in ("f", "g", "g", "extra")],
    *[f"poke(`$object`, '__delattr__', '{name}')" for name in "fg"],
    *[f"setattr(`class`, hide('{name}'), lambda *_: `stranger`)" for name in ("step", "__add__", "__call__", "__lt__")],
    "poke(`$object`, '__setattr__', 'step', lambda *_: `stranger`)",
    "poke(`$object`, '__setattr__', '__class__', `class`)",
    "if `$record`: setattr(R, hide('g'), property(lambda _: `stranger`))",
]

RAISES = ["raise ValueError(`int`)", "raise Oops(`int`)", "raise Oops", "assert `bool`, `int`"]
HANDLERS = [
    *["log.append(repr(error))"] * 3, "log.append(str(error))", "`$int` += len(error.args)", "pass",
    "log.append((error.__traceback__.tb_lineno, repr(error.__context__)))", "log.append(sys.exception() is error)",
    "if `bool`: raise", "if `bool`: raise Oops(`int`) from error", "if `bool`: log.append(error)",
]

# The heads of loops. `@` is the loop's counter, which grows slowly in the steady ones.
STEADY_LOOPS = [
    # An outer loop that is known to be short stays in the baseline, so most of these hide their bounds.
    "for @ in range(4):", *[f"for @ in range(int('{rounds}')):" for rounds in (3, 4, 5, 6, 7)],
    "e = `literal`\nfor @ in range(e - 3, e + 3):", "e = `literal`\nfor @ in range(e + 4, e - 4, -2):",
    "for @ in range(`int` % 5):", "for @ in reversed(range(5)):", "@ = 0\nwhile (@ := @ + 1) < 6:",
    "for @, `$number` in enumerate(`list`):", "for @, `$str` in zip(range(4), `str`):",
    "for @, `$item` in enumerate(`stream`, 1):", "for `$item`, @ in zip(`stream`, range(4)):",
    "for @, (`$item`, `$item`) in enumerate(zip(`stream`, `stream`)):",
]
OTHER_LOOPS = [
    "for @ in (`int`, `int`, `int`):", "@ = 0\nfor `$str` in `str`:", "@ = 1\nfor `$item` in `$list`:",
    "@ = 2\nfor `$item` in `stream`:", "@ = 2\nfor `$item` in `stream`:", "@ = 3\nfor _, `$item` in `$dict`.items():",
    "@ = 4\nfor _ in `$dict`.keys():", "@ = 5\nfor `$str` in reversed(`str`):",
]

# Loops with no calls in them, over the vectors V and W, which may be one list.
KERNEL_LOOPS = [
    "for e in range(len(V)):", "for e in range(33):", "for e in range(1, 33):", "for e in range(32, 2, -1):",
    "for e in range(`int` % 4, 33, `int` % 3 + 1):", "for e in range(-5, 30):", "for e, _ in enumerate(W):",
]
KERNEL_STEPS = [
    "V[e] = V[e] `sign` W[e]", "V[e] += `item`", "V[e] = W[e] * 3 `sign` `item`", "V[e] = V[e - 1] `sign` W[e]",
    "V[e] = W[e + 1]", "V[e] = `item`", "V[e] = `extreme`(V[e], V[e - 3] + `item`)", "V[e], W[e] = W[e], V[e]",
    "if V[e - 2] + `item` `order` V[e]: V[e] = V[e - 2] + 1", "V[e] = (V[e] * W[e] + e) % `modulus`",
    "V[e] = (V[e] << 9 ^ W[e]) & `mask`", "V[e] = -W[32 - e]", "V[e] = W[e] * 0.5", "V[e] = abs(W[e]) // 3",
    "`$item` += V[e]", "`$item` -= V[e] * `steady`", "log[:1] = [sum(V[e] * W[e] for e in range(33))]",
    "`$item` = `extreme`(`$item`, W[e])", "if V[e] `order` W[e]: `$int` += 1", "if W[e] `order` `item`: break",
    "`$int` += e * `steady`", "`$int` += 2**58", "`$int` ^= W[e]", "`$int` += V[e] `order` `item`",
]

# The last line of a recursive function `@(n, w)`, and what may come before it and make it impure.
RECURSIONS = [
    "@(n - 1, w) `sign` @(n - 2, w)", "@(n - 1, w) + @(n - 1, w)", "@(n - 1, w) * 3 - @(n - 2, `item`)",
    "@(n - 2, w + 1) + @(n - 1, w) + @(n - 2, w + 1)", "`extreme`(@(n - 1, w), @(n - 2, -w) + `item`)",
    "@(n - 1, w + `item`)", "`item` + @(n - 1, w)", "n * @(n - 1, w)", "@(n - 1, w) if `bool` else @(n - 2, `item`)",
    "@(n - 1, @(n - 2, w))", "sum(@(e, w) for e in range(n // 2))", "@(n - 1, 1) + @(n - 1, True) + @(n - 2, 1.0)",
    "(@(n - 1, w) + @(n - 2, w)) % `modulus`", "math.copysign(1, @(n - 2, 0.0)) + math.copysign(2, @(n - 2, -0.0))",
]
IMPURITIES = [
    *["pass"] * 6, "G += 1", "if n == 3: log.append(w)", "w += len(log)", "if n == 2 and `bool`: raise Oops(w)",
    "if n == 4 and `bool`: rebind('G', `stranger`)",
]

# What the subclasses of A may define.
OVERRIDES = [
    "def __init__(self, k, w): super().__init__(k - 1, w); self.h = k",
    "def __init__(self, k, w): self.g = w; self.f = k",
    "def step(self, k=3): return super().step(k) + self.f",
    "def step(self, k=2): return super().step(k + 2**62 + self.f)",
    "def step(self, k=4): return A.step(self, k) - self.unit",
    "def __radd__(self, other): return self.make(self.f ^ 1)",
    "def __init__(self, k, w): A.__init__(self, k, w); self.hook = lambda e: e + k",
    "def __iadd__(self, k): self.f -= k; return self",
    "def __gt__(self, other): return self.f % 2 == 0",
    "def __bool__(self): return self.f > 2",
    "def __getitem__(self, k): return super().__getitem__(k + 1)",
    "size = property(lambda self: self.step() + 1)",
    "unit = 2**62",
]
