def scale(factor, count):
    weights = [0] * count
    weights[3] = 0.5
    total = 0
    for i in range(count):
        total += weights[i] * factor
    return total


def best(prices):
    memo = [None] * len(prices)
    for i, price in enumerate(prices):
        memo[i] = price * 2
    return memo


class Account:
    def __init__(self):
        self.balance = 0

    def deposit(self, amount):
        self.balance += amount


account = Account()
for cents in range(100):
    account.deposit(cents / 100)
print(scale(2, 10), best([1, 2]), account.balance)
