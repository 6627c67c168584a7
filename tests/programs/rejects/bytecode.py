def idle():
    pass


print(idle.__code__.co_code)
