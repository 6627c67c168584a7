"""The attributes, messages and checks of the built-in exceptions."""
import builtins
import errno


def attempt(action):
    try:
        print(repr(action()))
    except BaseException as error:
        print(f"{type(error).__name__}: {error}")


classes = [c for c in vars(builtins).values() if isinstance(c, type) and issubclass(c, BaseException)]
print(sorted({(c.__name__, *(b.__name__ for b in c.__bases__)) for c in classes if c.__name__[0] != "_"}))

for error in (ValueError(), ValueError("a"), ValueError("a", 2), KeyError(""), KeyError(1, 2), KeyError((1, 2))):
    print(repr(error), repr(str(error)), error.args, error.__reduce__())
print(StopIteration().value, StopIteration(1, 2).value, SystemExit().code, SystemExit(3).code, SystemExit(1, 2).code)

for arguments in ((), ("x",), (2, "gone"), (2, "gone", "f"), (17, "there", b"f", None, "g"), (11, "again", 5), (1, 2, 3, 4, 5, 6)):
    error = OSError(*arguments)
    print(repr(error), str(error), error.errno, error.filename, error.filename2, getattr(error, "characters_written", "-"))
print([OSError(getattr(errno, name), "").__class__.__name__ for name in ("EPIPE", "EPERM", "EINTR", "ECHILD", "EDOM")])


class Refused(OSError):
    def __init__(self, who):
        super().__init__(errno.EACCES, "refused", who)
        self.who = who


class Both(KeyError, AttributeError):
    pass


print(Refused("ann"), Refused("ann").args, vars(Refused("bo")), Both("k"), Both("k").name)
error = ImportError("no", name="m", path="p")
print(error, error.msg, error.name, error.path, NameError("n", name="x").name)
print(SyntaxError("bad", ("a/b.py", 3, 1, "x y")), SyntaxError("bad").lineno, SyntaxError("bad", (None, 3, 1, "")))
print(UnicodeDecodeError("c", b"ab\xff", 2, 3, "r"), UnicodeEncodeError("c", "a€😀", 1, 3, "r"), UnicodeTranslateError("é", 0, 1, "r"))
for action in (lambda: [].size, lambda: undefined, lambda: errno.nothing):
    try:
        action()
    except (AttributeError, NameError) as caught:
        print(caught, caught.name, type(getattr(caught, "obj", None)).__name__)

error = RuntimeError("x")
error.args = [1, 2]
error.add_note("first")
error.add_note("second")
error.__cause__ = None
print(error, error.__notes__, error.__suppress_context__, error.__reduce__())
for action in (
    lambda: ValueError(x=1),
    lambda: ImportError(other=1),
    lambda: error.add_note(1),
    lambda: setattr(error, "__cause__", 1),
    lambda: setattr(error, "__traceback__", 1),
    lambda: delattr(error, "__context__"),
    lambda: UnicodeDecodeError("a"),
    lambda: UnicodeEncodeError("c", b"", 0, 1, "r"),
    lambda: ExceptionGroup("g", []),
    lambda: ExceptionGroup("g", [1]),
    lambda: ExceptionGroup("g", {ValueError()}),
    lambda: ExceptionGroup("g", [KeyboardInterrupt()]),
    lambda: BaseExceptionGroup("g", [KeyboardInterrupt()]),
    lambda: BaseExceptionGroup("g", [ValueError()]),
    lambda: ExceptionGroup("g", [ValueError()]).split(int),
    lambda: [0] * 10**15,
):
    attempt(action)

group = ExceptionGroup("top", [ValueError(1), ExceptionGroup("inner", [KeyError(2), ValueError(3)])])
group.add_note("kept")
print(group, group.split(ValueError), group.subgroup(lambda e: e.args == (2,)), group.subgroup(OSError))
print(group.subgroup(Exception) is group, group.split(KeyError)[0].__notes__)


def hint_for(name):
    import traceback

    try:
        chunk if name == "chunk" else shelve
    except NameError as error:
        return traceback.format_exception(error)[-1]


print(hint_for("chunk"), hint_for("shelve"), sep="", end="")
