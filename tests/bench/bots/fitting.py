"""Guesses a code that fits every clue: the lowest or, given a seed, any at random.

A set of codes is an integer with a bit for each, so that the time is the arena's.
"""

import random
import sys
from collections.abc import Iterable
from functools import cache
from itertools import product

SEED: int = 0
CODES: list[str] = ["".join(code) for code in product("123456", repeat=4)]
ALL: int = (1 << len(CODES)) - 1


@cache
def placed(digit: str, place: int) -> int:
    return sum(1 << i for i, code in enumerate(CODES) if code[place] == digit)


@cache
def more_than(count: int, digit: str) -> int:
    return sum(1 << i for i, code in enumerate(CODES) if code.count(digit) > count)


def in_exactly(count: int, sets: Iterable[int]) -> int:
    tally = [ALL] + [0] * count
    for codes in sets:
        tally = [a & ~codes | b & codes for a, b in zip(tally, [0, *tally])]
    return tally[count]


@cache
def fitting(clue: str) -> int:
    guess, close, correct = clue.split(":")
    places = (placed(digit, place) for place, digit in enumerate(guess))
    shared = (more_than(guess[:i].count(digit), digit) for i, digit in enumerate(guess))
    found = int(close) + int(correct)
    return in_exactly(int(correct), places) & in_exactly(found, shared)


def main() -> None:
    chance = random.Random(SEED) if SEED else None
    for line in sys.stdin:
        codes = ALL
        for clue in line.split("clues=")[1].replace(",", " ").split():
            codes &= fitting(clue)
        for _ in range(chance.randrange(codes.bit_count()) if chance else 0):
            codes &= codes - 1
        print(CODES[(codes & -codes).bit_length() - 1])


main()
