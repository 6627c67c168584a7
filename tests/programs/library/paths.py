"""pathlib."""
import os
import pickle
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")


for kind, texts in (
    (PurePosixPath, ("", "/", "//a", "a//b/./c.tar.gz/", "../.rc", "x.")),
    (PureWindowsPath, ("c:", "C:/a\\b.txt", "//host/share", "//host/share/x", "\\a", "//?/c:/x")),
):
    for text in texts:
        p = kind(text)
        print(repr(p), p, p.parts, p.anchor, p.stem, p.suffixes, list(map(str, p.parents)), p.is_absolute(), p / "y", p / "/z")

p = PurePath("/usr/lib/a b.so")
print(p.with_name("n"), p.with_suffix(""), p.with_stem("s"), p.as_uri(), "x" / PurePath("y"), bytes(p), p.parents[-1], Path.from_uri(p.as_uri()))
print(p.relative_to("/usr"), p.relative_to("/usr/share", walk_up=True), p.is_relative_to("/us"), isinstance(p, os.PathLike))
print([p.match(x) for x in ("*.so", "lib/*", "/*.so", "*.SO", "**/*.so")], [p.full_match(x) for x in ("*.so", "/**/*.so", "**", "/usr/*", "**/lib/**")])
print(sorted([PurePath("a/b"), PurePath("a.b"), PurePath("a")]), PureWindowsPath("A") == PureWindowsPath("a"), len({p, Path(p)}), p == str(p))

print(pickle.loads(pickle.dumps(p)) == p, PureWindowsPath("//host", "share", "x").drive)

top = Path("top")
(top / "sub" / "deep").mkdir(parents=True)
(top / "a.txt").write_text("é\n", encoding="utf-8")
(top / "sub" / ".b.txt").touch()
(top / "link").symlink_to("sub")
for pattern in ("*", "*/", "**", "**/", "**/*.txt", "*/*.txt", "sub/../a.*", "none/*"):
    print(pattern, sorted(map(str, top.glob(pattern))))
print(sorted(top.rglob("*.TXT", case_sensitive=False)), sorted((str(a), sorted(b), sorted(c)) for a, b, c in top.walk()))
print((top / "a.txt").read_bytes(), (top / "link").resolve().relative_to(Path.cwd()), (top / "link").readlink(), sorted(Path().iterdir()))
print((top / "a.txt").rename("b.txt").stat().st_size, (top / "a.txt").exists(), (top / "a.txt").unlink(missing_ok=True))
attempt(
    lambda: p.relative_to("/etc"),
    lambda: p.relative_to("etc", walk_up=True),
    lambda: p.with_suffix("so"),
    lambda: p.with_name("a/b"),
    lambda: PurePath("/").with_name("a"),
    lambda: PurePath(1),
    lambda: p / 1,
    lambda: p < PureWindowsPath("a"),
    lambda: PurePath("a").as_uri(),
    lambda: top.glob(""),
    top.mkdir,
    top.read_text,
    Path("none/x").mkdir,
    lambda: Path("b.txt").write_text(b""),
    lambda: Path("b.txt").touch(exist_ok=False),
)
print([PurePath(path).full_match(pattern) for path in ("/", "/a", "/b/a", "a") for pattern in ("**", "**/a", "/**/a")])
