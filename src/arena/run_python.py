"""Runs a bot with its folder last on the path, where a random.py hides no module."""

import io
import os
import sys


def run(script: str, original: str) -> None:
    sys.path = [folder for folder in sys.path if folder] + [os.path.dirname(original)]
    # Only now is the working folder off the path.
    import runpy
    import traceback

    if isinstance(sys.stdout, io.TextIOWrapper):
        # Unbuffered, a move and its line end would wake Parlor once each.
        sys.stdout.reconfigure(line_buffering=True, write_through=False)
    try:
        runpy.run_path(script, run_name="__main__")
    except Exception as error:  # noqa: BLE001
        # The lines of this file would only puzzle the bot's author.
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != script:
            trace = trace.tb_next
        traceback.print_exception(type(error), error, trace)
        sys.exit(1)


run(sys.argv.pop(1), sys.argv.pop(1))
