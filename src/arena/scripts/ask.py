"""Says where this Python is installed, with a NUL on each side of every path."""

import os
import site
import sys

if tuple(sys.version_info) < (3, 9):
    sys.exit(1)
# The code in .pth files can take longer than Python's own start, and only their paths matter.
vars(site)["exec"] = lambda *_: None
site.main()
paths = [sys.executable, site.getuserbase(), sys.prefix, sys.base_prefix]
paths += [folder for folder in sys.path if folder]
sys.stdout.buffer.write(os.fsencode("\0".join(["", *paths, ""])))
