import sys

from gameoflife.cli import main

sys.exit(main())
