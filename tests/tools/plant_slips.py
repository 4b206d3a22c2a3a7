"""Checks each slip of support/slips.py, with a test and without. It prints what is false.

`python tests/tools/plant_slips.py [--most N] [FOLDER...]`

In place of our own solutions, it can take folders with others. Each has a right `step` in life.py.
Its drive.py has `ON_PLANE`, and `steps(step, rows)` as in a Style.
"""

import runpy
import sys
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.slips import STYLES, Style, mutations, on_one_thin_grid, typos, what_is_false


def style_of(name):
    if name in STYLES:
        return STYLES[name]
    drive = runpy.run_path(str(Path(name, "drive.py")))
    return Style(Path(name, "life.py").read_text("utf-8"), drive["steps"], None, drive["ON_PLANE"])


def slips(name, most):
    source = style_of(name).source
    for kind, sources in (
        ("right", [source]),
        ("mutations", mutations(source)),
        ("typos", typos(source)),
        ("thin grids", on_one_thin_grid() if name == "lists" else []),
    ):
        for slip in Random(1).sample(sources, min(most, len(sources))):
            yield from ((name, kind, slip, has_a_test) for has_a_test in (False, True))


def tried(slip):
    name, kind, source, has_a_test = slip
    group = f"{kind}, {'with a test' if has_a_test else 'alone'}"
    with TemporaryDirectory() as folder:
        verdict, false = what_is_false(style_of(name), source, Path(folder), has_a_test)
    if false:
        print(f"{false} is false ({name}, {group}, {verdict}):\n{source}", flush=True)
    return group, verdict, false or ""


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("folders", nargs="*", default=list(STYLES))
    parser.add_argument("--most", type=int, default=1000, help="slips of each kind in a solution")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        counts = Counter(
            pool.map(
                tried, [slip for name in options.folders for slip in slips(name, options.most)]
            )
        )
    for (group, verdict, false), count in sorted(counts.items()):
        print(f"{group:26}{verdict:10}{count:5}  {false and f'{false} is false'}")
    sys.exit(any(false for _, _, false in counts))
