"""Files that are dropped without being closed, and writes that fail."""
import os

for round in range(3):
    open("notes", "a").write(f"line {round}\n")
    print(os.stat("notes").st_size, repr(open("notes").read()))
open("notes", "wb").write(b"bytes")
print(sum(len(open("notes").read()) for _ in range(30000)))

try:
    with open("/dev/full", "w") as file:
        file.write("x")
except OSError as error:
    print(error, file.closed)

reading, writing = os.pipe()
os.close(reading)
try:
    with open(writing, "w") as file:
        print("nobody listens", file=file, flush=True)
except BrokenPipeError as error:
    print(error, repr(error.__context__))

# This one is flushed only by the exit.
late = open(os.dup(1), "w")
print("before the exit", flush=True)
late.write("written by the exit\n")
raise SystemExit(3)
