from . import bolt

try:
    from .bolt import SIZE
except ImportError as error:
    print(str(error).rpartition(" (")[0])
print(hasattr(bolt, "SIZE"))
