"""Lists that outgrow huge blocks, and a heap large enough to be marked in parallel, survive collections and a fork."""
import gc
import os

rows = []
for i in range(1_200_000):
    rows.append((i, str(i)) if i % 3 == 0 else None)


def check():
    for size in range(1, 400):
        garbage = [[size] * size for _ in range(40)]
    gc.collect()
    return len(garbage), sum(row[0] == int(row[1]) for row in rows if row)


print(check(), flush=True)
child = os.fork()
if child == 0:
    print("child", check(), flush=True)
    os._exit(0)
print(os.waitpid(child, 0)[1], check())
