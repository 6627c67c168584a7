#!/usr/bin/env python3
"""Compare pyc's front end with that of the CPython 3.13 that runs this script.

    tools/compare_parser.py [FILE_OR_FOLDER...]

For each file, by default those of CPython's Lib/, the two must build the same tree with the same positions, and must
agree on whether it has a syntax error.
"""

import argparse
import ast
import io
import os
import re
import subprocess
import sys
import sysconfig
import tokenize
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

# Scope analysis finds these, and is no part of the front end.
SCOPE_ERROR = re.compile(r"nonlocal|global")


class Result(NamedTuple):
    """A dump, empty if the file does not parse, and an error, empty if it compiles."""

    tree: str
    error: str


def count_columns_in_characters(tree: ast.AST, source: bytes) -> None:
    """CPython's columns count the bytes of UTF-8, and pyc's count characters."""
    if source.isascii():
        return
    source = source.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    lines = source.decode(encoding).encode().split(b"\n")
    for node in {node for node in ast.walk(tree) if hasattr(node, "lineno")}:
        for line, column in ("lineno", "col_offset"), ("end_lineno", "end_col_offset"):
            before = lines[getattr(node, line) - 1][: getattr(node, column)]
            setattr(node, column, len(before.decode(errors="ignore")))


def ask_cpython(path: Path) -> Result:
    source = path.read_bytes()
    dump = ""
    try:
        tree = ast.parse(source)
        count_columns_in_characters(tree, source)
        dump = ast.dump(tree, show_empty=True, include_attributes=True)
        compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return Result(dump, f"{error.lineno}:{error.offset}: {error.msg}")
    except ValueError as error:
        return Result(dump, str(error))
    return Result(dump, "")


def build_pyc() -> str:
    """Have the launcher bring its build up to date, and give the class path of that build."""
    subprocess.run([ROOT / "pyc", "--version"], check=True, stdout=subprocess.DEVNULL)
    return str(max(ROOT.glob("target/launcher/*/lib"), key=os.path.getmtime) / "*")


def ask_pyc(paths: list[Path], classpath: str) -> Iterator[Result]:
    launch = 'source launcher/jdk.sh && find_jdk javac && exec "$jdk/bin/java" "$@"'
    options = ["-Xss512m", "-XX:+UseSerialGC", "-Dstdout.encoding=UTF-8", "-cp", classpath, "tools/DumpTrees.java"]
    command = ["bash", "-c", launch, "java", *options]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as java:
        assert java.stdin is not None
        assert java.stdout is not None
        for path in paths:
            print(path.resolve(), file=java.stdin, flush=True)
            answer = java.stdout.readline()
            if not answer:
                sys.exit(f"{path}: pyc crashed")
            yield Result(*answer.removesuffix("\n").split("\t", 1))


def difference(expected: Result, actual: Result, *, messages: bool) -> str:
    """Say how two results differ, or nothing if they agree."""
    if expected.tree and actual.tree and expected.tree != actual.tree:
        start = max(0, len(os.path.commonprefix([expected.tree, actual.tree])) - 150)
        return f"  CPython: ...{expected.tree[start : start + 250]}\n  pyc:     ...{actual.tree[start : start + 250]}"
    if expected.tree and actual.tree and SCOPE_ERROR.search(expected.error):
        return ""
    same_verdict = bool(expected.tree) == bool(actual.tree) and bool(expected.error) == bool(actual.error)
    if same_verdict and (expected.error == actual.error or not messages):
        return ""
    return f"  CPython: {expected.error or 'accepted'}\n  pyc:     {actual.error or 'accepted'}"


def main() -> int:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    options.add_argument("roots", nargs="*", type=Path, default=[Path(sysconfig.get_path("stdlib"))])
    options.add_argument("--messages", action="store_true", help="also compare the text and position of each error")
    options.add_argument("--classpath", help="where pyc's classes are, if not in the launcher's latest build")
    args = options.parse_args()
    if sys.version_info[:2] != (3, 13):
        options.error("run this script with CPython 3.13")
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(100_000)

    paths = [path for root in args.roots for path in (sorted(root.rglob("*.py")) if root.is_dir() else [root])]
    failures = 0
    for path, actual in zip(paths, ask_pyc(paths, args.classpath or build_pyc()), strict=True):
        if report := difference(ask_cpython(path), actual, messages=args.messages):
            failures += 1
            print(f"{path}\n{report}", flush=True)
    print(f"{len(paths) - failures} of {len(paths)} files agree")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
