n = int(input())


def place(above):
    row = len(above)
    if row == n:
        print("".join("." * c + "Q" + "." * (n - c - 1) + "\n" for c in above))
    for column in range(n):
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(above)):
            place(above + [column])


place([])
