"""Packages, circular and failing imports, and a module's variables seen as attributes and as a dict."""
import importlib
import sys
import types

import shop.parts.bolt
import space.lonely
from shop import *


def attempt(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(f"{type(error).__name__}: {str(error).partition(' (')[0]}", error.name if isinstance(error, ImportError) else "")


def import_missing_name():
    from shop import nothing


print(prices.TAX, NAME, "hidden" in globals(), shop.parts.bolt.__package__, shop.__doc__, space.__file__, space.lonely.__name__)
attempt(
    import_missing_name,
    lambda: shop.lazy,
    lambda: shop.other,
    lambda: shop.prices.other,
    lambda: importlib.import_module(".broken", "shop"),
    lambda: "shop.broken" in sys.modules,
    lambda: importlib.import_module("shop.broken"),
    lambda: importlib.import_module("shop.absent"),
    lambda: importlib.import_module("shop.prices.below"),
    lambda: importlib.import_module("..prices", "shop.parts").TAX,
    lambda: importlib.import_module("...prices", "shop.parts"),
    lambda: __import__("shop.parts.bolt").__name__,
    lambda: __import__("shop.parts", fromlist=["bolt"]).__name__,
    lambda: importlib.reload(prices).loads,
)

prices.TAX = 2
prices.extra = "new"
variables = vars(prices)
print(prices.read(), variables["TAX"], isinstance(variables, dict), [name for name in dir(prices) if name[0] != "_"])
variables.update(TAX=3, more=4)
del variables["extra"]
print(prices.TAX, prices.more, hasattr(prices, "extra"), variables.pop("more"), variables.setdefault("extra", 5), prices.read())
prices.late = 6
print("{late} {TAX}".format(**variables), "%(late)s" % variables, dict(variables)["late"], {**variables}["late"], (variables | {})["late"])
del prices.TAX
attempt(prices.read, lambda: variables["TAX"], lambda: delattr(prices, "TAX"))

globals()["made"] = 7
print(made, [name for name, value in globals().items() if value == 7], __name__, __package__, __spec__)


class Counted(types.ModuleType):
    @property
    def size(self):
        return len(vars(self))


module = sys.modules["shop.virtual"] = Counted("shop.virtual", "Made by hand.")
module.x = 1
print(module, module.size, vars(module), importlib.import_module("shop.virtual") is module)
sys.modules["shop.virtual"] = None
attempt(lambda: importlib.import_module("shop.virtual"))
