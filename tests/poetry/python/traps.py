# Exercise 3 in plain Python: twins, cancelled pairs, a memo and traps.
import sys
from collections import Counter
from functools import lru_cache


def has_trap(own: list[str], others: list[str]) -> bool:
    ways_in = Counter(string[1] for string in others)
    ways_out = Counter(string[0] for string in own)
    return bool(ways_in - ways_out)


def opener_wins(first: list[str], second: list[str]) -> bool:
    for string in list(first):
        if string[::-1] in second:
            first.remove(string)
            second.remove(string[::-1])
    # For each player and letter: each last letter, with the set of the twins that end on it.
    choices = [{}, {}]
    for i, string in enumerate(first + second):
        twins = choices[i >= len(first)].setdefault(string[0], {})
        twins[string[1]] = twins.get(string[1], 0) | 1 << i

    @lru_cache(maxsize=None)
    def wins(player: int, letter: str, unsaid: int) -> bool:
        for end, twins in choices[player].get(letter, {}).items():
            left = twins & unsaid
            if left and not wins(1 - player, end, unsaid ^ left & -left):
                return True
        return False

    def opening_wins(i: int) -> bool:
        if not has_trap(first[:i] + first[i + 1 :], second):
            return True
        if not has_trap(second, first):
            return False
        everything = (1 << len(first + second)) - 1
        return not wins(1, first[i][1], everything ^ 1 << i)

    return any(opening_wins(i) for i in range(len(first)) if first[i] not in first[:i])


def read_hand() -> list[str]:
    strings = [next(lines) for _ in range(int(next(lines)))]
    return [string[0] + string[-1] for string in strings]


lines = (line.strip() for line in sys.stdin)
for game in range(1, int(next(lines)) + 1):
    print(f"Game {game}: player{1 if opener_wins(read_hand(), read_hand()) else 2}")
