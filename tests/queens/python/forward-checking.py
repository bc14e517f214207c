# Exercise 3 in plain Python: turn back as soon as any empty row has no safe square.
import sys

n = int(input())
positions = 0


def place(above: list[int], columns: int, falling: int, rising: int) -> None:
    global positions
    positions += 1
    if len(above) == n:
        print("".join("." * c + "Q" + "." * (n - 1 - c) + "\n" for c in above))
        return
    whole_row = (1 << n) - 1
    safe = [whole_row & ~(columns | falling << k | rising >> k) for k in range(n - len(above))]
    if not all(safe):
        return
    for column in range(n):
        queen = 1 << column
        if queen & safe[0]:
            place(above + [column], columns | queen, (falling | queen) << 1, (rising | queen) >> 1)


place([], 0, 0, 0)
print(positions, "positions", file=sys.stderr)
