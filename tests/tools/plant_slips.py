"""Checks every slip of support/slips.py, and prints each report that is false."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from support.slips import slips, what_is_false


def tried(slip):
    name, source = slip
    with TemporaryDirectory() as folder:
        verdict, false = what_is_false(name, source, Path(folder))
    if false:
        print(f"{false} is false ({name}, {verdict}):{source}", flush=True)
    return "false" if false else verdict


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        counts = Counter(pool.map(tried, slips(seed=1)))
    print(f"{counts.total()} slips: {dict(counts)}")
    sys.exit(bool(counts["false"]))
