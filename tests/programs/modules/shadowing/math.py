class Angle:
    pass


def sqrt(number):
    return f"the root of {number}"
