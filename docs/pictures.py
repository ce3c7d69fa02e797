#!/usr/bin/env python3
"""Remakes the pictures in this folder by playing the real binary in a pseudo-terminal.

    cargo build --release && python3 docs/pictures.py [BINARY]

Needs `pip install pillow pyte` and the DejaVu Sans Mono font.
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

DOCS = Path(__file__).resolve().parent
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT, FONT_SIZE = 12, 24, 20
MARGIN = 16
PAPER, INK = "#15181d", "#e8e6e1"
QUIET_SECONDS = 1.0
UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"

# A scene is the arguments, and the keys to send once the screen has come to rest.
Scene = tuple[str, list[str]]
GUESSES = ["1234\r", "2332\r", "4446\r"]
PICTURES: dict[str, list[Scene]] = {
    "parlor.png": [
        ("", [DOWN, DOWN]),
        ("play code --code 4541", [*GUESSES, "c", "41"]),
    ],
    "games.png": [
        ("play blackjack --deck AH,6S,7C,10D --seed 2", [RIGHT, "\r"]),
        ("play nim --variant classic", [RIGHT, "c"]),
        ("play high-low --deck 7H,KS", [UP, "c"]),
        ("play old-maid --seed 3", ["\r", RIGHT]),
        ("play war --deck 8H,8S --seed 1", ["\r"]),
        ("play code --code 4541", [*GUESSES, "4541\r", "v", RIGHT]),
    ],
}

# Fonts leave seams between block characters, so they are painted: top left, top right, bottom left, bottom right.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇"


def play(binary: str, scene: Scene) -> pyte.Screen:
    arguments, keys = scene
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        variables = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        with subprocess.Popen(
            [binary, *arguments.split()], stdin=theirs, stdout=theirs, cwd=home, env=variables, start_new_session=True
        ) as arcade:
            for key in ["", *keys]:
                os.write(ours, key.encode())
                while select.select([ours], [], [], QUIET_SECONDS)[0]:
                    stream.feed(os.read(ours, 1 << 16))
            arcade.kill()
    os.close(ours)
    os.close(theirs)
    return screen


def paint(screen: pyte.Screen) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")]
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    for row in range(ROWS):
        for column in range(COLUMNS):
            cell = screen.buffer[row][column]
            ink = INK if cell.fg == "default" else f"#{cell.fg}"
            tile = Image.new("RGB", (WIDTH, HEIGHT), PAPER if cell.bg == "default" else f"#{cell.bg}")
            paint_symbol(ImageDraw.Draw(tile), cell.data, ink, fonts[cell.bold])
            image.paste(tile, (column * WIDTH, row * HEIGHT))
    return image


def paint_symbol(pen: ImageDraw.ImageDraw, symbol: str, ink: str, font: ImageFont.FreeTypeFont) -> None:
    if symbol in QUADRANTS:
        for quadrant in range(4):
            if QUADRANTS.index(symbol) >> quadrant & 1:
                x, y = quadrant % 2 * WIDTH // 2, quadrant // 2 * HEIGHT // 2
                pen.rectangle((x, y, x + WIDTH // 2 - 1, y + HEIGHT // 2 - 1), ink)
    elif symbol in EIGHTHS:
        pen.rectangle((0, HEIGHT - HEIGHT * EIGHTHS.index(symbol) // 8, WIDTH, HEIGHT), ink)
    else:
        pen.text((0, 0), symbol, ink, font)


def main() -> None:
    binary = Path(sys.argv[1] if len(sys.argv) > 1 else DOCS.parent / "target/release/parlor").resolve()
    across, down = COLUMNS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN
    for name, scenes in PICTURES.items():
        sheet = Image.new("RGB", (2 * across, len(scenes) // 2 * down), PAPER)
        for index, scene in enumerate(scenes):
            sheet.paste(paint(play(str(binary), scene)), (index % 2 * across + MARGIN, index // 2 * down + MARGIN))
        sheet.save(DOCS / name, optimize=True)


if __name__ == "__main__":
    main()
