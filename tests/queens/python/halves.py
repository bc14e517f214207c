# Exercise 4 in plain Python: meet in the middle.
import sys

n = int(input())
positions = 0


def halves(rows: range, queens: tuple = (), diagonals: frozenset = frozenset()) -> list:
    global positions
    positions += 1
    if not rows:
        return [(queens, diagonals)]
    found = []
    for column in range(n):
        hers = {("falling", rows[0] - column), ("rising", rows[0] + column)}
        if column not in queens and diagonals.isdisjoint(hers):
            found += halves(rows[1:], queens + (column,), diagonals | hers)
    return found


bottoms = {}
for queens, diagonals in halves(range(n // 2, n)):
    bottoms.setdefault(frozenset(queens), []).append((queens, diagonals))
for top, top_diagonals in halves(range(n // 2)):
    for bottom, diagonals in bottoms.get(frozenset(range(n)) - set(top), []):
        if diagonals.isdisjoint(top_diagonals):
            print("".join("." * c + "Q" + "." * (n - 1 - c) + "\n" for c in top + bottom))
print(positions, "positions", file=sys.stderr)
