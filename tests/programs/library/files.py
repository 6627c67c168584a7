"""os, os.path, stat, glob, fnmatch, shutil and tempfile, on a small tree."""
import errno
import fnmatch
import glob
import os
import posixpath
import shutil
import stat
import tempfile


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")


path = os.path
for name in ("", ".", "/", "//a", "///a/../..", "a/./b/../../..", "a/.b.c/", ".rc", "..x.y", "d.d/e", "a.", b"/x//y.z"):
    print(path.normpath(name), path.split(name), path.splitext(name), path.splitroot(name), path.isabs(name))
os.environ.update(HOME="/home/me/", WORD="w")
print(path.join("a", "", "b/", "c"), path.join("a", "/b"), path.relpath("/a/b", "/a/c/d"), path.commonpath(["/a/bc", "/a/bd/"]))
print(path.expanduser("~/x"), path.expanduser("~nobody-at-all"), path.expandvars("$WORD/${WORD}x $NO_SUCH ${ $"), posixpath is path)
print(os.getenv("WORD"), os.environb[b"WORD"], os.environ.pop("WORD"), "WORD" in os.environ, errno.errorcode[errno.EAGAIN])

os.makedirs("top/sub/deep")
for name in ("top/a.txt", "top/.hidden", "top/sub/b[1].txt", "top/sub/deep/c.py"):
    open(name, "w").write(name)
os.symlink("sub", "top/link")
os.symlink("loop", "loop")
os.utime("top/a.txt", (1.5, 2.25))
os.chmod("top/a.txt", 0o4754)
status = os.stat("top/a.txt")
print(status.st_size, status.st_mtime, status[stat.ST_MTIME], status.st_atime_ns, stat.filemode(status.st_mode), len(status))
print(sorted((e.name, e.path, e.is_dir(), e.is_dir(follow_symlinks=False), e.is_symlink()) for e in os.scandir("top")))
print(sorted((top, sorted(folders), sorted(files)) for top, folders, files in os.walk("top")), next(os.walk("top/sub", False))[0])
print(path.relpath(path.realpath("top/link/deep/..")), path.exists("loop"), path.lexists("loop"), os.listdir(b"top/sub/deep"))
for pattern in ("top/*", "top/.*", "*/*/", "top/**", "top/**/*.py", "top/sub/" + glob.escape("b[1]") + "*", "top/a.txt/", "top/[!a]??"):
    print(pattern, sorted(glob.glob(pattern, recursive=True)))
print(sorted(glob.glob("*", root_dir="top", include_hidden=True)), glob.translate("**/[ab]*.py", recursive=True))
for pattern in ("*a*b?", "[a-c]x", "[!]]", "[z-a]", "a[", "**.py", "[^-]"):
    print(fnmatch.translate(pattern), fnmatch.filter(["xaabbc", "bx", "]", "q", "a[", "m.py", "^"], pattern))

descriptor = os.open("raw", os.O_RDWR | os.O_CREAT)
print(os.write(descriptor, b"hello"), os.lseek(descriptor, 1, os.SEEK_SET), os.read(descriptor, 9), os.pread(descriptor, 2, 0))
print(os.fstat(descriptor).st_size, os.get_inheritable(descriptor), os.isatty(descriptor), os.close(descriptor))

shutil.copytree("top", "copy", symlinks=True, ignore=shutil.ignore_patterns("*.py"))
print(os.readlink("copy/link"), os.listdir("copy/sub/deep"), path.getmtime("copy/a.txt"), shutil.copy("raw", "copy"), shutil.move("copy", "top"))
attempt(
    lambda: os.stat("none"),
    lambda: os.stat(1.5),
    lambda: os.mkdir("top"),
    lambda: os.mkdir("a\0"),
    lambda: os.rmdir("top"),
    lambda: os.rename("none", "other"),
    lambda: os.listdir("raw"),
    lambda: os.close(descriptor),
    lambda: os.fspath(1),
    lambda: path.join("a", b"b"),
    lambda: path.join("a", 1),
    lambda: path.commonpath(["/a", "b"]),
    lambda: os.environ["NO_SUCH"],
    lambda: os.environ.update(A=1),
    lambda: shutil.copyfile("raw", "./raw"),
    lambda: shutil.move("top", "top/sub"),
    lambda: shutil.rmtree("none"),
    lambda: shutil.rmtree("raw"),
    lambda: shutil.rmtree("top/link", onexc=lambda function, name, error: print(function.__name__, name, error)),
)
shutil.rmtree("top")
os.renames("raw", "x/y/raw")
os.renames("x/y/raw", "raw")
print(sorted(os.listdir()), shutil.which("sh", path="/bin"), shutil.which("raw", path="."))

with tempfile.TemporaryDirectory(prefix="work", dir=".") as folder:
    with tempfile.NamedTemporaryFile("w+", suffix=".txt", dir=folder) as named:
        named.write("kept\n")
        named.flush()
        print(open(named.name).read(), named.name.endswith(".txt"), oct(os.stat(named.name).st_mode), oct(os.stat(folder).st_mode))
    with tempfile.TemporaryFile(dir=folder) as nameless, tempfile.SpooledTemporaryFile(4, "w+", dir=folder) as spooled:
        print(nameless.write(b"abc"), spooled.write("abc"), spooled.name, spooled.write("def"), spooled.seek(0), spooled.read(), os.listdir(folder))
print(path.exists(folder))
print(shutil.COPY_BUFSIZE)
