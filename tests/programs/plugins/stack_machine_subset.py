a = b = 7
c: float = -2.5
print(a // -2, a % -2, -a // 2, a / 2, 2**70, 2**-1, a << 3, ~a, True & False, True | 2, 0 / -1)
print(c // 2, c % 2, -c * 1e20, c**2, 1e-7, -0.0, abs(c), int(c), 10**30 / 3)
print(1 < a < 10, 1 < a < 5, 9 < a < 10, a == 7.0, 2**53 + 1 > 2.0**53, "a" < "b", None is None, a is not None)
print(0 or "x", 1 and [], not (), "b" in "abc", 3 not in range(3), "ab" * 2 + "c", [1, "a"], (1,), str(c))
print(len("héllo"), min(3, 1.5), max([2, 9, 4]), sum(range(1, 10, 2)), range(5, 0, -2), isinstance(True, int))
while a:
    a -= 1
    if a == 5:
        continue
    elif a < 3:
        break
    for letter in "xy":
        if letter == "y":
            break
        print(a, letter)
    else:
        print("not reached")
for n in range(2, 0, -1):
    pass
else:
    print("done" if n else "never", n)
