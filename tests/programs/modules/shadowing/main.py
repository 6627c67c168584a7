"""The program's own modules have the names of the library's."""
import argparse
import importlib
import os
import sys

import json.decoder
import textwrap as wrapping
import math
import pkg.maker
from json import extra

print(math.sqrt(4), math.__name__, sys.modules["math"] is math, importlib.import_module("math") is math)
print(json.decoder.NAME, extra.NAME, json.__name__, json.decoder.__package__, wrapping.wrap("a b"))
print(sys.modules["json.extra"] is extra, math.Angle)
parser = argparse.ArgumentParser()
parser.add_argument("size", type=int)
print(parser.parse_args(["3"]))
try:
    importlib.import_module("json.encoder")
except ImportError as error:
    print(error)
folder = os.path.dirname(__file__)
print(os.path.isabs(__file__), sys.path[0] == folder, os.path.relpath(math.__file__, folder))
print(pkg.maker.make("Late"), pkg.maker.Early, type("Here", (), {}))
