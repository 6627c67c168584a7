"""json, csv, textwrap, difflib, base64, shlex, html, urllib.parse, tomllib and configparser."""
import base64
import configparser
import csv
import difflib
import html
import io
import json
import shlex
import textwrap
import tomllib
from urllib import parse


def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)


document = json.loads('{"a": [1, -2.5e3, true, null, 12345678901234567890], "é": "\\ud83d\\ude00\\n", "n": {}, "i": -Infinity}')
print(document, json.dumps(document), json.dumps({1: {3}, None: ()}, default=list, separators=",:"))
print(json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False))
print(json.loads('{"x": {"y": 1.10}}', object_pairs_hook=list, parse_float=str))
for text in ("", "[1,]", '{"a" 1}', '"\\x"', '["a\nb"]', "[1] 2", "{1: 2}", '"abc'):
    attempt(lambda: json.loads(text))
document["a"].append(document)
for value in (document, {(1,): 2}, b""):
    attempt(lambda: json.dumps(value))

for options in ({}, {"quoting": csv.QUOTE_NONNUMERIC}, {"delimiter": ";", "quoting": csv.QUOTE_NONE, "escapechar": "\\"}):
    file = io.StringIO(newline="")
    csv.writer(file, **options).writerows([["a,b;", 'say "x"', 1.5], ["two\nlines", None, 0]])
    print(repr(file.getvalue()), list(csv.reader(io.StringIO(file.getvalue(), newline=""), **options)))
print(list(csv.DictReader(["x,y", "1", "", "1,2,3"], restkey="more")), csv.Sniffer().sniff("a|b\n1|2\n").delimiter)
attempt(lambda: list(csv.reader(['"a"b'], strict=True)))

prose = "A well-known fact--or so it's said.  Supercalifragilistic words\tbreak."
print(textwrap.wrap(prose, 14), textwrap.shorten(prose, 28), textwrap.fill(prose, 30, subsequent_indent="> ", max_lines=2))
print(repr(textwrap.indent(textwrap.dedent("    a\n  \n      b\n"), "# ")))
old, new = "one\ntwo\nthree\nfour\n".splitlines(True), "ore\ntwo\ntree\nfour\nfive\n".splitlines(True)
print(*difflib.ndiff(old, new), *difflib.unified_diff(old, new, "a", "b", n=0), *difflib.context_diff(old, new), sep="")
print(difflib.get_close_matches("appel", ["ape", "apple", "peach"]), difflib.SequenceMatcher(None, "abcd", "bcde").ratio())

for name in ("b64", "urlsafe_b64", "b32", "b16", "a85", "b85"):
    encoded = getattr(base64, name + "encode")(b"\0\0\0\0\xfb\xffpyc")
    print(encoded, getattr(base64, name + "decode")(encoded))
words = shlex.split("""cp "my file" it\\'s '' # done""", comments=True)
print(words, shlex.join(words), list(shlex.shlex("a&&b 'c d';e", punctuation_chars=True)))
print(html.escape("<a href='x'>&"), html.unescape("&lt;&#x41;&#150;&copy 2&notit;&bogus;"))

url = parse.urlparse("HTTP://me:pw@Example.org:8080/a/b;p?q=1+2&q=%C3%A9#top")
print(url, url.hostname, url.port, parse.parse_qs(url.query), parse.urlencode({"k": ["a b", "é/"]}, doseq=True))
print([parse.urljoin("http://h/a/b/c?q", link) for link in ("../d", "/e", "?r", "//f", ".", "mailto:g")])

print(tomllib.loads("""
title = "a\\tb"  # comment
sizes = [0x10, 1_000, 2.5e1, { on.off = true }]
[[log.entry]]
at = 1979-05-27T07:32:00Z
text = '''two
lines'''
"""))
attempt(lambda: tomllib.loads("[a]\nb = 1\n[a]"))
settings = configparser.ConfigParser()
settings.read_string("[DEFAULT]\nroot = /srv\n[web]\nPath: %(root)s/www\n  more\ndebug = yes\n")
print(dict(settings["web"]), settings["web"].getboolean("debug"), settings.getint("web", "port", fallback=80))
attempt(lambda: settings.get("db", "x"))
