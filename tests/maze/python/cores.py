# Exercise 3 in plain Python: IDA* with a table of pairs, and cores.
import sys

NAMES = ["north", "south", "east", "west"]


def shifted(squares: int, move: int) -> int:
    return (squares >> 8, squares << 8, squares << 1, squares >> 1)[move]


def escape(rows: list[str]) -> list[str]:
    n = len(rows)
    walls = sum(1 << 8 * r + c for r in range(n) for c in range(n) if rows[r][c] != ".")
    inner = range(1, n - 1)
    free = [1 << 8 * r + c for r in inner for c in inner if rows[r][c] == "."]
    inside = sum(free)
    within = [dict.fromkeys(free, 0)]
    cores = [[]]
    plan = []

    def after(squares: int, move: int) -> int:
        moved = shifted(squares, move)
        return moved & inside | shifted(moved & walls, move ^ 1)

    def too_far(squares: int, left: int) -> int:
        for a, partners in within[left].items():
            if a & squares and (others := squares & ~partners):
                return a | others & -others
        return 0

    def can_leave(pair: int, left: int) -> bool:
        return any(not too_far(after(pair, move), left - 1) for move in range(4))

    def refute(squares: int, left: int) -> int:
        global positions
        positions += 1
        core = too_far(squares, left)
        if core or not squares:
            return core
        for known in cores[left]:
            if not known & ~squares:
                return known
        for move in range(4):
            late = refute(after(squares, move), left - 1)
            if not late:
                plan.insert(0, NAMES[move])
                return 0
            stayed = late & squares & shifted(walls, move ^ 1)
            core |= stayed | shifted(late & ~stayed, move ^ 1)
        cores[left].append(core)
        return core

    length = 0
    while refute(inside, length):
        length += 1
        within.append({a: sum(b for b in free if can_leave(a | b, length)) for a in free})
        cores.append([])
    return plan


positions = 0
words = iter(sys.stdin.read().split())
for maze in range(int(next(words))):
    if maze > 0:
        print()
    for name in escape([next(words) for _ in range(int(next(words)))]):
        print(name)
print(positions, "positions", file=sys.stderr)
