"""Log records and warnings name the line that they come from."""
import logging
import math
import os
import re
import sys
import warnings
from warnings import warn

logging.basicConfig(stream=sys.stdout, level=logging.DEBUG, format="%(filename)s:%(lineno)d %(module)s.%(funcName)s %(message)s")
logger = logging.getLogger("app")


def noisy():
    logger.debug("inner")
    return "outer"


class Service:
    def run(self, items):
        for item in items:
            logger.info("item %s", item)
        logger.log(logging.ERROR, noisy())
        [logger.warning(item) for item in items]
        (lambda: logging.critical(*["spread %d", 1]))()
        logging.LoggerAdapter(logger, {}).error(
            "over %s",
            "lines",
        )
        return math.log(8, 2)


logging.info("top")
print(Service().run("ab"))


def show(message, category, filename, lineno, file=None, line=None):
    print(warnings.formatwarning(message, category, filename, lineno, line).replace(os.path.dirname(filename), ""), end="")


warnings.showwarning = show
for turn in range(2):
    warnings.warn("once for each line")
    warn("once for each line")
print(re.sub("a", "b", "aaa", 1), re.split("b", "ababa", 1))
warnings.filterwarnings("error", lineno=48)
try:
    warn("by line", FutureWarning)
except FutureWarning as error:
    print("raised", error)
