"""A bot for Blackjack. Improve choose_move, and then have it graded:

    parlor arena blackjack bot.py

Parlor ignores what you print on a line that starts with #.
"""

import sys


def choose_move(
    total: int, dealer: int, moves: list[str], facts: dict[str, str]
) -> str:
    """Returns one of the moves, such as "hit", "stand", "double" or "split".

    total is your hand's points, and dealer the points of the dealer's card.
    facts holds the whole line: facts["soft"] is "true" if your ace counts 11,
    and facts["hand"] is your cards, such as "10S,6D".
    """
    if "decline" in moves:
        return "decline"
    return "hit" if total < 17 else "stand"


def points(card: str) -> int:
    """Turns a card such as "10H" or "KS" into its points. An ace is 11."""
    if card.startswith("A"):
        return 11
    return 10 if card[0] in "JQK" else int(card[:-1])


def main() -> None:
    """Reads a line from Parlor for each move, and prints the answer."""
    for line in sys.stdin:
        facts = dict(word.split("=", 1) for word in line.split())
        total = int(facts["total"])
        dealer = points(facts["dealer"])
        print(choose_move(total, dealer, facts["moves"].split(","), facts), flush=True)


if __name__ == "__main__":
    main()
