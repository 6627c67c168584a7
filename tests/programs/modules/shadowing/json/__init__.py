from . import decoder
