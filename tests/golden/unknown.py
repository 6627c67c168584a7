import json


def settings():
    config = json.loads('{"step": 2}')
    step = config["step"]
    position = 0
    while position < 100:
        position = advance(position, step)
    return position


def advance(position, step):
    return position + step


def unused(items):
    for item in items:
        print(item)


print(settings())
