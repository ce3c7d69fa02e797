"""Lets the file that is named find its modules, beside it or in a folder above it."""

import os
import sys


def set_path(script: str) -> None:
    folder, name = os.path.split(script)
    sys.path = [each for each in sys.path if each]
    # A bot called random.py must not hide the module from itself.
    is_taken = any(os.path.exists(os.path.join(each, name)) for each in sys.path)
    sys.path.insert(len(sys.path) if is_taken else 0, folder)
    while not os.path.samefile(folder, os.curdir):
        folder = os.path.dirname(folder)
        sys.path.append(folder)


del sys.argv[0]
set_path(sys.argv[0])
