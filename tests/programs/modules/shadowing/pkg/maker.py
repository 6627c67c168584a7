def make(name):
    return type(name, (), {})


Early = type(int)("Early", (), {})
