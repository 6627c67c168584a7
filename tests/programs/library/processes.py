"""subprocess, and the calls of os beneath it."""
import os
import subprocess
from subprocess import DEVNULL, PIPE, STDOUT, Popen, run


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}", getattr(error, "stdout", ""))


os.mkdir("inner")
open("inner/note", "w").write("written without a close\n")
large = bytes(range(256)) * 2000
attempt(
    lambda: run(["sh", "-c", "echo out; echo err >&2; exit 3"], capture_output=True),
    lambda: run("cat note; echo $WORD >&2", shell=True, cwd="inner", env={"WORD": "é"}, stdout=PIPE, stderr=STDOUT, encoding="utf-8").stdout,
    lambda: run("cat", input=large, capture_output=True).stdout == large,
    lambda: run("true", input=large).returncode,
    lambda: subprocess.check_output(["tr", "a-z", "A-Z"], input="one\r\ntwo", text=True),
    lambda: subprocess.check_output("echo partial; exit 2", shell=True),
    lambda: subprocess.check_call(["sh", "-c", "kill -TERM $$"]),
    lambda: subprocess.call(["cat"], stdin=DEVNULL),
    lambda: subprocess.getstatusoutput("echo a; exit 1"),
    lambda: Popen(["true"]).wait(20),
    lambda: run(["no-such-program"]),
    lambda: run(["true"], cwd="none"),
    lambda: run(["inner/note"]),
    lambda: run(["true"], stdout=PIPE, capture_output=True),
)

with Popen(["cat"], stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as cat:
    cat.stdin.write("ping\n")
    print(cat.stdout.readline(), cat.poll(), cat)
    attempt(lambda: cat.wait(0.01), lambda: cat.communicate("last"), cat.poll)
with Popen(["printf", "b\\na\\n"], stdout=PIPE) as source, Popen(["sort"], stdin=source.stdout, stdout=PIPE) as sink:
    print(sink.communicate())
with Popen(["sleep", "30"], stdout=PIPE) as sleeper:
    attempt(lambda: sleeper.communicate(timeout=0.01), sleeper.kill, sleeper.communicate, sleeper.poll)

stream = os.popen("echo piped; exit 1")
print(stream.read(), stream.close(), os.waitstatus_to_exitcode(os.system("exit 4")), flush=True)
if (child := os.fork()) == 0:
    os._exit(9)
print(os.WEXITSTATUS(os.waitpid(child, 0)[1]), len(os.urandom(3)), os.strerror(2), os.uname().sysname, os.cpu_count() > 0)
