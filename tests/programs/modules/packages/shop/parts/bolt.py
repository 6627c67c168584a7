from . import nut

SIZE = 8
