"""A bot for Nim. Improve choose_move, and then have it graded:

    parlor arena nim bot.py

Parlor ignores what you print on a line that starts with #.
"""

import sys


def choose_move(heaps: list[int], moves: list[str], last_wins: bool, take: str) -> str:
    """Returns one of the moves.

    heaps holds the marbles in each heap. The usual game has one, such as [12].
    A move is "3" to take three or, with classic heaps, "2:3" for three from heap 2.
    last_wins is whether taking the last marble wins. Usually it loses.
    take is what a turn may take: up to "half", "any" number, or a list such as "1,3,4".
    """
    return moves[0]


def main() -> None:
    """Reads a line from Parlor for each move, and prints the answer."""
    for line in sys.stdin:
        facts = dict(word.split("=", 1) for word in line.split())
        heaps = [int(size) for size in facts["heaps"].split(",")]
        moves = facts["moves"].split(",")
        last_wins = facts["last"] == "wins"
        print(choose_move(heaps, moves, last_wins, facts["take"]), flush=True)


if __name__ == "__main__":
    main()
