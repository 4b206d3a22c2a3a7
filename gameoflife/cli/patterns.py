"""list the named patterns"""

from argparse import ArgumentParser, Namespace

from gameoflife.catalogue.patterns import PATTERNS


def configure(parser: ArgumentParser) -> None:
    """It takes no arguments."""


def execute(options: Namespace) -> int:
    width = max(map(len, PATTERNS))
    for name, pattern in PATTERNS.items():
        print(f"{name:{width}}  {pattern.description}")
    return 0
