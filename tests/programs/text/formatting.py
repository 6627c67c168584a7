"""format(), f-strings, str.format and %, on a pseudo-random choice of specifications."""
import string
import zlib

VALUES = [0, 7, -42, 1234567, -(10**25), True, 0.0, -0.0, 1.5, -0.0004, 1234567.891, 1e16, 1e-5, 2.5e300, 99999.95,
          float("inf"), float("nan"), 1 + 2j, -1.5j, "", "abc", "é€", None, 8364]
seed = 1


def pick(choices):
    global seed
    seed = seed * 48271 % 2147483647
    return choices[seed // 7 % len(choices)]


def outcome(function, *args, **keywords):
    try:
        return ascii(function(*args, **keywords))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def report(name, results):
    print(name, zlib.crc32(repr(results).encode()), results[-3:])


SPEC_PARTS = [",,,,<,>,^,=,*^,€<,0=,0>".split(","), ["", "", "", "+", "-", " "], [""] * 7 + ["z"], ["", "", "", "#"],
              ["", "", "0"], ["", "1", "8", "21"], ["", "", "", ",", "_"], ["", "", "", ".0", ".3", ".17", ".50"]]
for kind in ["", *"dfFeEgG%xXbocnsq"]:
    report(f"format {kind}", [outcome(format, pick(VALUES), "".join(map(pick, SPEC_PARTS)) + kind) for _ in range(600)])

PERCENT_PARTS = [["", "", "-", "0", "+", " ", "#", "0-", "+0", "#0"], ["", "5", "12"], ["", "", ".", ".2", ".8"]]
for kind in "diuxXoeEfgGsracby":
    texts = ["[%" + "".join(map(pick, PERCENT_PARTS)) + kind + "]" for _ in range(200)]
    report(f"percent {kind}", [outcome(form.__mod__, pick([*VALUES, b"ab"])) for t in texts for form in (t, t.encode())])
for text, args in [("%", ()), ("%(a", {}), ("%(a)s %(b(c))d", {"a": 1, "b(c)": 2}), ("%(a)s", 1), ("%s %s", (1,)),
                   ("%s", (1, 2)), ("x", {}), ("%*.*f|", (-8, 2, 1.0)), ("%*d", ("a", 1)), ("%ld%%", 3)]:
    print(outcome(text.__mod__, args), outcome(bytearray(text, "ascii").__mod__, args))

for text in """{ } {{}} {}{} {0}{} {}{0} {5} {z} {0.real} {a[k]} {a[k]x} {0.} {1[0} {!x} {!rr} {!r:>5} {0:{0}} {:
               {0:{0:{0}}} {a{} {0! x{0:abc}y {{{0}}} {a[k]!a:€^9}""".split():
    print(text, outcome(text.format, 3, [1], a={"k": "é"}), outcome(string.Formatter().format, text, 3, [1], a={"k": 1}))
for text in ("$a ${b}c $$", "$a $z", "x\n $1"):
    template = string.Template(text)
    print(outcome(template.substitute, {"a": 1}, b=2), ascii(template.safe_substitute(a=1)), template.get_identifiers())

# One constant specification means different things for a number and a str.
for value in (5, "s", -2.5, "€", -7):
    print(f"[{value:6}] [{value:06}] [{value:^+7}]" if not isinstance(value, str) else f"[{value:6}] [{value:06}]")
