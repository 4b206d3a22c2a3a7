"""Where results and messages go."""

import sys

from gameoflife.formats.errors import printable


def tell(message: str) -> None:
    """One line on standard error."""
    print(f"gameoflife: {printable(message)}", file=sys.stderr)
