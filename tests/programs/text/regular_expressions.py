"""Generated patterns on subjects of each width, faulty patterns, and the methods of Pattern and Match."""
import re
import warnings
import zlib

warnings.simplefilter("ignore")
seed = 5


def pick(choices):
    global seed
    seed = seed * 48271 % 2147483647
    return choices[seed // 7 % len(choices)]


def outcome(function, *args):
    try:
        return ascii(function(*args))
    except Exception as error:
        return f"{type(error).__name__}: {error}"


LETTERS = ["a", "b", "a", "b", "A", "é", "€", "k", "ſ", " ", r"\n", "1"]
SETS = r". \w \W \d \s \S \D [ab] [^a] [^\W\d] [\W1] [a-é] [^€-😀]".split()
TESTS = r"^ $ \b \B \A \Z \1 (?<=a) (?<!b|a)".split()
OPENINGS = "( ( ( (?: (?: (?= (?! (?> (?i: (?(1)".split()
COUNTS = [""] * 8 + "* + ? *? +? ?? {2} {1,2} {,2}?".split()


def atom(depth):
    choices = pick([LETTERS] * 5 + [SETS, SETS, TESTS] + [OPENINGS] * 3 * depth)
    return pick(choices) + (pattern(depth - 1) + ")" if choices is OPENINGS else "")


def pattern(depth):
    return "|".join("".join(atom(depth) + pick(COUNTS) for _ in range(pick([0, 1, 2, 2, 3]))) for _ in range(pick([1, 1, 2])))


def matches(text, flags, subject):
    compiled = re.compile(text, flags)
    found = [(match.regs, match.lastindex) for match in compiled.finditer(subject)]
    return found, compiled.fullmatch(subject), compiled.match(subject, 1), compiled.sub("-", subject)


for flags in (re.NOFLAG, re.I, re.M | re.S, re.A, re.I | re.A):
    for alphabet in ("aab \n", "abAB1é É", "ab€Ksſ", "ab😀"):
        results = [outcome(matches, pattern(2), flags, "".join(pick(alphabet) for _ in range(6))) for _ in range(60)]
        print(flags, ascii(alphabet), zlib.crc32(repr(results).encode()))

for text in r"""( ) a** (?P<1>) (?P<a>)(?P<a>) (?P=a) (a\1) \8 \400 [b-a] [\d-z] [a \x4 \q a{2,1} (?<=a+) (?z) a(?i)
                (?-i) (?(2)a) (?(1)a|b|c) \N{SPAM} (?au) a{99999999999}""".split():
    print(text, outcome(re.compile, text))
for text in r"\2\g<a>\n \g<0>\060\- \3 \g<b> \g<a \q".split():
    print(text, outcome(re.sub, "(?P<a>x)(y)?", text, "xy x"))

setting = re.compile(r"(?P<key>\w+) \s* = \s* (?: (?P<number>\d+) | '([^']*)' )  # a comment", re.X)
match = setting.search("so größe = 12;")
print(setting, setting.groupindex, match, match.groups("-"), match.groupdict(), match.lastgroup, match.span(2))
print(setting.findall("a=1 b='x'"), setting.subn(lambda m: m["key"].upper(), "a=1 b=2 c=3", 2), match.expand(r"\2"))
print(re.split(r"(,)|;|\b", "a,b;c"), re.findall(rb"\w+", bytearray(b"ab \xe9c")), re.escape("a.b-c é"))
print(re.findall("|".join(f"w{i}x" for i in range(12000)), "w11999x w5x"), re.fullmatch("a{70000}", "a" * 70000).end())
print(re.match("(a|b)*c", "ab" * 100000 + "c").span(1), re.match("(?=(ab))(a)", "ab").lastindex)
print(re.Scanner([(r"(\d)+", lambda _, text: int(text)), (r"\s", None), (r"\w+", "word")]).scan("12 ab !"))
