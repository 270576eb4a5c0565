"""`python -m pychecker`."""

import sys

from pychecker.cli import main

if __name__ == "__main__":
    sys.exit(main())
