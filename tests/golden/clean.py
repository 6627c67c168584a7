def twice(x):
    return x + x


def squares(limit):
    for i in range(limit):
        yield i * i


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


total = 0
for square in squares(10):
    pair = (square, fib(square % 7))
    total += twice(pair[0]) + pair[1]
print(total, twice(1.5), twice("ab"))
