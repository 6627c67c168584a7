"""A shop."""
__all__ = ["NAME", "prices"]
NAME = "corner"
hidden = True


def __getattr__(name):
    if name == "lazy":
        return "computed"
    raise AttributeError(f"the shop has no {name}")
