"""print and input, on the real streams and on replacements."""
import contextlib
import io
import sys

print(repr(input()), repr(input("prompt> ")), repr(sys.stdin.readline()), repr(sys.stdin.read(3)), list(sys.stdin))
try:
    input()
except EOFError as error:
    print(error)
print(1, -2.5, 2**70, None, "é€", [""], sep="|", end="!\n")
print(sys.stdout.name, sys.stdin.buffer, sys.stderr.errors, sys.stdout.write("x" * 3))


class Recorder:
    def write(self, text):
        pieces.append(text)


pieces = []
with contextlib.redirect_stdout(Recorder()):
    print("a", 1)
    sys.stdin = io.StringIO("typed\n")
    pieces.append(input("ask"))
sys.stdout.write = pieces.append
print("patched")
del sys.stdout.write
print(pieces)
for keywords in ({"sep": 3}, {"file": 3}):
    try:
        print(1, **keywords)
    except (TypeError, AttributeError) as error:
        print(error)
sys.stdout.reconfigure(encoding="ascii", errors="backslashreplace")
print("é€", flush=True)
sys.stdout.buffer.write(b"bytes\n")
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), "utf-8")
print("rewrapped é")
