"""The benchmark behind docs/speed.md: `tox -e bench`. Needs Linux or macOS, NumPy and bgolly.

Each run has a process of its own, so that its peak memory is its own. The contestants take turns
for 40 seconds and at least three rounds, and the best time of each counts.
"""

import multiprocessing
import platform
import resource
import subprocess
import sys
import time
import tracemalloc
from hashlib import sha256
from random import Random

import peers

from gameoflife import KleinBottle, Torus, Unbounded, World, catalogue
from gameoflife.catalogue.patterns import soup
from gameoflife.formats import dumps, loads
from gameoflife.formats.frame import Frame

WORK = [
    (Torus, 64, 1000, [peers.tuned_numpy, peers.flat_numpy, peers.bgolly]),
    (Torus, 256, 1000, [peers.tuned_numpy, peers.flat_numpy, peers.bgolly]),
    (Torus, 1024, 1000, [peers.tuned_numpy, peers.flat_numpy, peers.bgolly]),
    (KleinBottle, 256, 1000, [peers.bgolly]),
    (Unbounded, "acorn", 5206, [peers.set_and_counter, peers.bgolly]),
    (Torus, 64, 20, [peers.model]),
]


def start(kind, size):
    if kind is Unbounded:
        return catalogue.pattern(size)
    return World(soup((size, size), 0.35, Random(1)).live, kind(rows=size, columns=size))


def measure(contestant, kind, size, generations):
    """Seconds, peak megabytes, and the population and a digest of the result."""
    run, cells = contestant(start(kind, size))
    began = time.perf_counter()
    result = run(generations)
    seconds = time.perf_counter() - began
    who = resource.RUSAGE_CHILDREN if contestant is peers.bgolly else resource.RUSAGE_SELF
    peak = resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    live = list(cells(result))
    shape = repr(sorted(Frame.around(live).crop(live)))
    return seconds, peak, (len(live), sha256(shape.encode()).digest())


def in_a_new_process(function, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def race(kind, size, generations, others):
    contestants = [peers.bitboard, *others]
    rounds, began = [], time.perf_counter()
    while len(rounds) < 3 or time.perf_counter() - began < 40:
        rounds.append(
            [in_a_new_process(measure, each, kind, size, generations) for each in contestants]
        )
    results = [min(runs) for runs in zip(*rounds, strict=True)]
    our_seconds, _, our_cells = results[0]
    print(f"\n{kind.__name__} {size}, {generations} generations, {our_cells[0]} cells at the end")
    for contestant, (seconds, peak, cells) in zip(contestants, results, strict=True):
        if cells != our_cells:
            sys.exit(f"{contestant.__name__} ends on other cells")
        ratio = (
            f"our speed is {seconds / our_seconds:.2f} times theirs" if contestant in others else ""
        )
        print(f"  {contestant.__name__:16}{seconds:8.3f} s{peak:6.0f} MB  {ratio}")


def read(format, side):
    text = dumps(World(soup((side, side), 0.5, Random(1)).live), format)
    began = time.perf_counter()
    population = loads(text).population
    return f"  {format:8}{population:10,} cells{time.perf_counter() - began:7.2f} s"


def fate_beside_run(flags):
    """The whole commands, over the same 1,000 generations. The best of five counts."""
    best = {}
    for command in ["run -g 1000 --to rle", "fate --limit 1000"] * 5:
        line = f"-m gameoflife {command} random --seed 1 --size 316x316 {flags}"
        began = time.perf_counter()
        subprocess.run([sys.executable, *line.split()], capture_output=True, check=True)
        best[command] = min(best.get(command, 1e9), time.perf_counter() - began)
    run, fate = best.values()
    return f"  {flags:22}run {run:5.2f} s, fate {fate:5.2f} s: {fate / run:.1f} times"


def bytes_for_a_live_cell():
    pairs = soup((1000, 1000), 0.5, Random(1)).live
    text = dumps(World(pairs), "rle")
    tracemalloc.start()
    world = loads(text)
    kept, peak = (size // world.population for size in tracemalloc.get_traced_memory())
    return f"A live cell takes {kept} bytes in a World, and {peak} while a file is read"


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for work in WORK:
        race(*work)
    print("\nReading a file")
    for job in ("rle", 895), ("rle", 2829), ("picture", 895), ("matrix", 895), ("life106", 895):
        print(in_a_new_process(read, *job))
    print("\nfate beside run, on a 316x316 soup")
    for flags in "--boundary dead", "--boundary torus", "--boundary unbounded":
        print(fate_beside_run(flags))
    print(in_a_new_process(bytes_for_a_live_cell))
