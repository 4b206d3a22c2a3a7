"""Golly's command-line engine, as a second opinion."""

import re
import subprocess

from gameoflife import Bounded

REACH = 5000  # How far from its origin bgolly is asked for cells.


def evolve(rle, generations, folder, boundary):
    """The live cells, in our positions, once bgolly has opened the text and run it."""
    (folder / "pattern.rle").write_text(rle, encoding="ascii")
    script = "step 1\n" * generations + f"copy {-REACH} {-REACH} {REACH} {REACH}\nshowcut\nquit\n"
    (folder / "script").write_text(script, encoding="ascii")
    command = ["bgolly", "--exec", "script", "pattern.rle"]
    output = subprocess.run(command, cwd=folder, capture_output=True, encoding="ascii").stdout
    assert "pixels copied" in output, output  # Its exit status is 10 even when all is well.

    # Golly puts (0, 0) in the middle of a finite grid.
    is_a_grid = isinstance(boundary, Bounded)
    top, left = (boundary.rows // 2, boundary.columns // 2) if is_a_grid else (0, 0)
    pairs = re.findall(r"^(\d+) (\d+)$", output, re.MULTILINE)
    return {(int(y) - REACH + top, int(x) - REACH + left) for x, y in pairs}
