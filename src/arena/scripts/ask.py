"""Says where this Python is installed, with a NUL on each side of every path."""

import os
import site
import sys

if tuple(sys.version_info) < (3, 9):
    sys.exit(1)
paths = [sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix]
paths += [folder for folder in sys.path if folder]
sys.stdout.buffer.write(os.fsencode("\0".join(["", *paths, ""])))
