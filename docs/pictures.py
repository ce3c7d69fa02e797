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
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont, ImageOps

DOCS = Path(__file__).resolve().parent
COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT, FONT_SIZE = 12, 24, 20
MARGIN = 16
PAPER, INK = "#15181d", "#e8e6e1"
QUIET_SECONDS = 1.0
FRAME_SECONDS = 0.05
LAST_FRAME_SECONDS = 2.5
UP, DOWN, RIGHT = "\x1b[A", "\x1b[B", "\x1b[C"

# A scene is the arguments, and the keys to send, each once the screen has come to rest.
Scene = tuple[str, list[str]]
# A picture, and the milliseconds for which it is shown.
Frame = tuple[Image.Image, int]
GUESSES = ["1234\r", "2332\r", "4446\r"]
FILM: list[Scene] = [
    ("", [DOWN, DOWN, DOWN]),
    ("play code --code 4541 --seed 1", [*GUESSES, "g", "4541\r"]),
    ("play blackjack --deck QH,6S,AC,10D,KH,9S,7C,JD --seed 2", ["\r", "\r", "c"]),
    ("learn", ["\r", "\r"]),
]
SHEET: list[Scene] = [
    ("play blackjack --correct true --deck AH,KS,7C,10D", [RIGHT, "\r", "s"]),
    ("play blackjack --deck AH,6S,7C,10D --surrender true", ["\r", "b"]),
    ("play nim --pile 24 --seed 1", ["5\r", RIGHT, RIGHT]),
    ("play high-low --deck 7H,KS,JD", [UP, DOWN]),
    ("play war --deck 8H,8S --seed 1", ["\r"]),
    ("play code --code 4541", [*GUESSES[:2], "3456\r", "4541\r", "v"]),
]

# Fonts leave seams between block characters, so they are painted: top left, top right, bottom left, bottom right.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇"


def play(binary: str, scene: Scene) -> list[Frame]:
    arguments, keys = scene
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    bursts: list[tuple[bytes, float]] = []
    with tempfile.TemporaryDirectory() as home:
        variables = {"HOME": home, "TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        with subprocess.Popen(
            [binary, *arguments.split()], stdin=theirs, stdout=theirs, cwd=home, env=variables, start_new_session=True
        ) as arcade:
            for key in ["", *keys]:
                os.write(ours, key.encode())
                while select.select([ours], [], [], QUIET_SECONDS)[0]:
                    started = time.monotonic()
                    bursts.append((read_burst(ours), started))
            arcade.kill()
    os.close(ours)
    os.close(theirs)
    # Painting waits until now, so that it does not slow the recording.
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    ends = [started for _, started in bursts[1:]] + [bursts[-1][1] + LAST_FRAME_SECONDS]
    frames: list[Frame] = []
    for (output, started), ended in zip(bursts, ends):
        stream.feed(output)
        frames.append((paint(screen), round(1000 * (ended - started))))
    return frames


def read_burst(terminal: int) -> bytes:
    """Reads for a frame's time, and on to the next pause, so as not to stop in the middle of a drawing."""
    output = b""
    time.sleep(FRAME_SECONDS)
    while select.select([terminal], [], [], 0.005)[0]:
        output += os.read(terminal, 1 << 16)
    return output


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


def framed(image: Image.Image) -> Image.Image:
    return ImageOps.expand(image, MARGIN, PAPER)


def main() -> None:
    binary = str(Path(sys.argv[1] if len(sys.argv) > 1 else DOCS.parent / "target/release/parlor").resolve())
    film = [frame for scene in FILM for frame in play(binary, scene)]
    first, *rest = [framed(image) for image, _ in film]
    first.save(DOCS / "parlor.gif", save_all=True, append_images=rest, duration=[shown for _, shown in film], loop=0)

    stills = [framed(play(binary, scene)[-1][0]) for scene in SHEET]
    across, down = stills[0].size
    sheet = Image.new("RGB", (2 * across, len(stills) // 2 * down))
    for index, still in enumerate(stills):
        sheet.paste(still, (index % 2 * across, index // 2 * down))
    sheet.save(DOCS / "games.png", optimize=True)


if __name__ == "__main__":
    main()
