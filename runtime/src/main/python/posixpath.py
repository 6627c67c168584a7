"""os.path under its other name."""

import os.path
import sys
from os.path import *  # noqa: F403

sys.modules[__name__] = os.path
