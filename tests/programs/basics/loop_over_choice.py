def visit(source):
    seen = []
    for i in range(source) if isinstance(source, int) else source:
        for j in "ab" if i == 2 else range(i):
            if j == 1:
                continue
            seen.append(lambda j=j: (j, sum(k for k in range(i))))
        try:
            if i == 3:
                break
        finally:
            seen.append(lambda: "finally")
    else:
        seen.append(lambda: "exhausted")
    return [show() for show in seen]


def deep(n):
    for a in range(n) if n else ():
        for b in range(a) if a else (7,):
            for c in range(b) if b else (1,):
                for d in range(c) if c % 2 else (2,):
                    for e in range(d) if d else (3,):
                        yield a + b + c + d + e


for source in (0, 3, 9, [2, 1], True):
    print(visit(source))
print(list(deep(3)))
