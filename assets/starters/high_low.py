"""A bot for High/Low. Improve choose_call, and then have it graded:

    parlor arena high-low bot.py

Parlor ignores what you print on a line that starts with #.
"""

import sys

RANKS: list[str] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def choose_call(shown: list[int], facts: dict[str, str]) -> str:
    """Returns "higher" or "lower", for the card after the last one shown.

    shown holds the ranks so far. A king is 13, and an ace 14, or 1 if aces are low.
    facts holds the whole line, such as facts["cards"] and facts["ties"].
    """
    return "higher"


def rank(card: str, aces: str) -> int:
    """Turns a card such as "10H" or "KS" into its rank."""
    if card.startswith("A") and aces == "low":
        return 1
    return RANKS.index(card[:-1]) + 2


def main() -> None:
    """Reads a line from Parlor for each move, and prints the answer."""
    for line in sys.stdin:
        facts = dict(word.split("=", 1) for word in line.split())
        shown = [rank(card, facts["aces"]) for card in facts["shown"].split(",")]
        print(choose_call(shown, facts), flush=True)


if __name__ == "__main__":
    main()
