#!/usr/bin/env python3
"""Lists the public names of CPython's modules that pyc's library lacks. Run it with CPython 3.13.

usage: tools/compare_names.py [MODULE...]        (all of the library by default)

A module's public names are its __all__, or failing that those without an underscore. The attributes of its public
classes are compared too.
"""

from __future__ import annotations

import importlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = ROOT / "runtime/src/main/python"

# Compiled by pyc after an import of each module. It reads dotted names and prints those that it cannot find.
PROBE = """
import json, sys

def exists(module, path):
    found = sys.modules[module]
    for name in path.split("."):
        if not hasattr(found, name) and name not in dir(found):
            return False
        found = getattr(found, name, None)
    return True

wanted = json.loads(sys.stdin.read())
print(json.dumps({module: [path for path in paths if not exists(module, path)] for module, paths in wanted.items()}))
"""


def library_modules() -> list[str]:
    paths = [path.relative_to(LIBRARY).with_suffix("") for path in LIBRARY.rglob("*.py")]
    names = {".".join(path.parts).removesuffix(".__init__") for path in paths} | {"sys"}
    public = [name for name in names if not any(part.startswith("_") for part in name.split("."))]
    return sorted(name for name in public if name.partition(".")[0] in sys.stdlib_module_names and is_in_cpython(name))


def is_in_cpython(name: str) -> bool:
    try:
        importlib.import_module(name)
    except ImportError:
        return False
    return True


def public_names(module: ModuleType) -> list[str]:
    names = getattr(module, "__all__", None) or [
        name for name, value in vars(module).items() if not name.startswith("_") and not isinstance(value, ModuleType)
    ]
    classes = [name for name in names if isinstance(getattr(module, name), type)]
    members = [f"{name}.{member}" for name in classes for member in vars(getattr(module, name)) if member[0] != "_"]
    return sorted([*names, *members])


def missing_names(modules: list[str]) -> dict[str, list[str]]:
    wanted = {name: public_names(importlib.import_module(name)) for name in modules}
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "probe.py")
        program.write_text("".join(f"import {name}\n" for name in modules) + PROBE)
        command = [str(ROOT / "pyc"), "-O0", "run", str(program)]
        answer = subprocess.run(command, input=json.dumps(wanted), stdout=subprocess.PIPE, text=True, check=True)
    missing: dict[str, list[str]] = json.loads(answer.stdout)
    return missing


def main() -> None:
    for module, paths in missing_names(sys.argv[1:] or library_modules()).items():
        outermost = [path for path in paths if "." not in path or path.partition(".")[0] not in paths]
        print(f"{module}: {' '.join(outermost) or 'complete'}")


if __name__ == "__main__":
    main()
