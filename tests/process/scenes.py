"""What ProcessTest has a compiled program do. The first argument names the function."""
import math
import os
import re
import sys
import time


def drop_and_end(how):
    open("text", "w").write("kept")
    open("bytes", "wb").write(b"kept")
    print("kept", end="", file=open("printed", "w"))
    if how == "raise":
        raise ValueError
    if how == "exit":
        sys.exit(3)
    if how == "_exit":
        os._exit(4)
    if how == "exec":
        os.execv("/bin/sh", ["sh", "-c", "exit 5"])
    if how == "spin":
        spin()


def save(name):
    file = open(name, "w")
    file.write("kept")


def drop_and_wait(how):
    save("text")
    print("ready", flush=True)
    if how == "sleep":
        time.sleep(600)
    else:
        input()


def reread():
    open("text", "w").write("abc")
    print(sum(len(open("text").read()) for _ in range(5000)))


def spin():
    x = 1
    try:
        print("ready", flush=True)
        while x:
            x = x * 5 % 1009
    finally:
        print("finally")


def flood():
    for i in range(10**6):
        print(i)


def greet():
    print("hello")


def exhaust():
    rows = []

    def small():
        if not rows or len(rows[-1]) == 100:
            rows.append([])
        rows[-1].append([None] * 40)

    for grow in (lambda: rows.append([0] * 10**6), small, small, lambda: rows.append(3 << 10**8)):
        try:
            while True:
                grow()
        except MemoryError:
            rows.clear()
            print("MemoryError")


def calculate():
    """GMP takes its workspace from malloc."""
    big = (1 << 4 * 10**8) - 1
    for work in lambda: big * big, lambda: big // (big >> 10**8), lambda: 3 ** (4 * 10**8), lambda: math.factorial(5 * 10**7):
        try:
            work()
        except MemoryError:
            print("MemoryError")


def backtrack():
    """PCRE2 maps its stack."""
    print(re.match("(a|b)*c", "ab" * 50000 + "c").end())


def ask():
    print("hello", input("name? "))


def talk():
    print("line")
    print("part", end="")
    os.write(1, b"[raw]")
    print()


def hash_of_text():
    print(hash("text"), hash("a longer text, of more than one block"))


def collide():
    """Families of keys that all collide under well-known hash functions, with or without a seed."""
    morse, other = "a", "b"
    for _ in range(10):
        morse, other = morse + other, other + morse
    for pair in ("Aa", "BB"), ("Ez", "FY"), (morse, other), ("\0" * 16, "\0" * 15 + "\x80"), ("ab" * 8, "ba" * 8):
        keys = {"".join(pair[n >> bit & 1] for bit in range(12)) for n in range(4096)}
        print(len(keys), len({hash(key) & 0xFFFF for key in keys}) > 3800)


SCENES = [
    drop_and_end, drop_and_wait, reread, spin, flood, greet, exhaust, calculate, backtrack,
    ask, talk, hash_of_text, collide,
]
{scene.__name__: scene for scene in SCENES}[sys.argv[1]](*sys.argv[2:])
