"""Contexts, causes, tracebacks, and the report of an exception that nothing catches."""
import atexit
import os
import sys
import traceback


def show(error, **options):
    """CPython also underlines the failing part of each line."""
    text = "".join(traceback.format_exception(error, **options)).replace(os.path.dirname(__file__) + "/", "")
    print("\n".join(line for line in text.splitlines() if not (set(line) & set("^~") and set(line) <= set("^~ |"))))


def caught(action):
    try:
        action()
    except BaseException as error:
        return error


def descend(depth):
    if depth:
        descend(depth - 1)
    try:
        {}["key"]
    except KeyError as error:
        raise ValueError("two\nlines") from error


def cleanup_fails():
    try:
        descend(6)
    finally:
        1 / 0


def cycle():
    first, second = ValueError(1), ValueError(2)
    try:
        raise first
    except ValueError:
        try:
            raise second
        except ValueError:
            raise first


class Unprintable(Exception):
    def __str__(self):
        raise TypeError


def nested_groups():
    inner = ExceptionGroup("inner", [caught(lambda: descend(0)), Unprintable()])
    inner.add_note("a note")
    raise ExceptionGroup("outer", [inner, *map(KeyError, range(15))])


show(caught(cleanup_fails))
show(caught(cleanup_fails), limit=-1, chain=False)
show(caught(nested_groups))
show(caught(lambda: [].apend))
show(caught(lambda: desend))
error = caught(cycle)
print(repr(error.__context__), error.__context__.__context__)
print([(frame.name, frame.lineno, frame.line) for frame in traceback.extract_tb(error.__traceback__)])
print(error.__traceback__.tb_next.tb_frame.f_code.co_name, traceback.format_exception_only(error), traceback.format_exc())


def raises(value, cause=None):
    raise value from cause


def reraises():
    raise


def catches(classes):
    try:
        1 / 0
    except classes:
        return sys.exc_info()[0]


for action in (lambda: raises(1), lambda: raises(ValueError, 1), reraises, lambda: catches((ArithmeticError, int))):
    print(repr(caught(action)))
print(catches((KeyError, ArithmeticError)), sys.exc_info(), caught(lambda: sys.exit((1, 2))).code)


def depth(n):
    return depth(n - 1) + 1 if n else 0


print(repr(caught(lambda: depth(5000))))
sys.setrecursionlimit(1_100_000)
print(depth(1_000_000))

atexit.register(print, "registered first")
atexit.register(print, "registered", "second", sep="-")
sys.excepthook = lambda kind, value, trace: (print("hook", kind, value, trace.tb_lineno), sys.__excepthook__(kind, value, trace))
raise OSError(2, "lost", "file")
