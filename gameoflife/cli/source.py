"""SOURCE, and the options that override what it says."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import NamedTuple

from gameoflife import World
from gameoflife.catalogue.boundaries import BOUNDARIES, choose_boundary
from gameoflife.catalogue.patterns import PATTERNS, soup
from gameoflife.catalogue.placing import place, read_size
from gameoflife.catalogue.rules import RULES, choose_rule
from gameoflife.cli.arguments import between, parsed_by
from gameoflife.cli.output import tell
from gameoflife.dojo.wording import PROGRAM
from gameoflife.formats import limits
from gameoflife.formats.contents import Contents
from gameoflife.formats.conversion import READERS, read_file

BOUNDARY_HELP = f"what lies beyond the edge: {', '.join(BOUNDARIES)}, or your own FILE.py:CLASS"
RULE_HELP = f"such as B36/S23, or one of {', '.join(RULES)}"


class Source(NamedTuple):
    world: World
    format: str
    generation: int | None


def configure(parser: ArgumentParser, optional: bool = False) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        nargs="?" if optional else None,
        help="a file, - for standard input, a named pattern, or random",
    )
    add = parser.add_argument_group("the source").add_argument
    add(
        "--from",
        dest="format",
        choices=sorted(READERS),
        help="its format (default: found from its text)",
    )
    add("--boundary", type=parsed_by(choose_boundary), help=BOUNDARY_HELP)
    add(
        "--size",
        type=parsed_by(read_size),
        metavar="ROWSxCOLUMNS",
        help="centre it in a grid of this size",
    )
    add("--rule", type=parsed_by(choose_rule), help=RULE_HELP)
    add("--seed", type=int, help="for random: the same seed gives the same cells")
    add(
        "--density",
        type=between(float, 0, 1),
        help="for random: the share of cells that live (default: 0.5)",
    )


def load(options: Namespace) -> Source:
    name, size = options.source, options.size
    is_built_in = (name == "random" or name in PATTERNS) and not Path(name).is_file()
    if is_built_in and options.format:
        raise ValueError("--from goes with a file or -")
    if is_built_in and name == "random":
        density = 0.5 if options.density is None else options.density
        contents, format = soup(size or (18, 18), density, Random(options.seed)), "picture"
        size = None  # It fills its grid already, and must not be centred in it.
    elif (options.seed, options.density) != (None, None):
        raise ValueError("--seed and --density go with the source random")
    elif is_built_in:
        contents, format = Contents(PATTERNS[name].live), "picture"
    else:
        contents, format = _read_file(name, options.format)
    contents = place(contents, options.boundary, size)
    world = contents._replace(rule=options.rule or contents.rule).world()
    return Source(world, format, contents.generation)


def _read_file(name: str, format: str | None) -> tuple[Contents, str]:
    if name == "-" and sys.stdin is None:
        raise ValueError("standard input is closed")
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except FileNotFoundError:
        alike = get_close_matches(name, PATTERNS) or [known for known in PATTERNS if name in known]
        hint = f"did you mean {alike[0]}?" if alike else f"see `{PROGRAM} patterns`"
        raise ValueError(f"no file or pattern is called {name!r}; {hint}") from None
    contents, format = read_file("standard input" if name == "-" else name, data, format)
    if contents.warning:
        tell(contents.warning)
    return contents, format
