"""Runs a bot as `python bot.py` would, but for its prompts and its flushing."""

import builtins
import io
import os
import sys

NOT_COMPILED = 65


def run(script: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Unbuffered, a move and its line end would wake Parlor once each.
        sys.stdout.reconfigure(line_buffering=True, write_through=False)
    read = builtins.input
    builtins.input = lambda prompt="", /: read()

    module = type(sys)("__main__")
    module.__file__ = script
    # For `from . import helper`.
    module.__package__ = os.path.basename(os.path.dirname(script))
    sys.modules["__main__"] = module
    status = NOT_COMPILED
    try:
        with open(script, "rb") as file:
            code = compile(file.read(), script, "exec")
        status = 1
        exec(code, vars(module))  # noqa: S102
    except Exception as error:  # noqa: BLE001
        # The line of this file would only puzzle the bot's author.
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(status)


run(sys.argv[0])
