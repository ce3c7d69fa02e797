"""A bot for Guess the Code. Improve choose_guess, and then have it graded:

    parlor arena code bot.py

Parlor ignores what you print on a line that starts with #.
"""

import random
import sys


def choose_guess(
    board: list[list[int]], played: int, digits: list[int], repeats: bool
) -> list[int]:
    """Returns a guess, such as [1, 2, 3, 4]. This one ignores the clues.

    board[0] is two zeros and then the code, which is hidden as zeros.
    board[1] to board[played] are the rows so far: close, correct, then the guess.
    A guess is made of the digits, and may use one twice only if repeats is true.
    """
    length = len(board[0]) - 2
    if repeats:
        return random.choices(digits, k=length)
    return random.sample(digits, length)


def main() -> None:
    """Reads a line from Parlor for each move, and prints the answer."""
    random.seed(1)  # so that every run gives the same report
    for line in sys.stdin:
        facts = dict(word.split("=", 1) for word in line.split())
        rows = [clue.split(":") for clue in facts["clues"].split(",") if clue]
        height = 1 + len(rows) + int(facts["left"])
        board = [[0] * (2 + int(facts["length"])) for _ in range(height)]
        for row, (earlier, close, correct) in enumerate(rows, start=1):
            board[row] = [int(close), int(correct), *map(int, earlier)]
        digits = [int(digit) for digit in facts["digits"]]
        guess = choose_guess(board, len(rows), digits, facts["repeats"] == "true")
        print(*guess, sep="", flush=True)


if __name__ == "__main__":
    main()
