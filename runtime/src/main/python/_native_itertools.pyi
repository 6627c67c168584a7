from itertools import *  # noqa: F403
