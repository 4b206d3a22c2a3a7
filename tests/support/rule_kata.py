"""A rule alone, and tests for it. It has few faults, so it is quick to score."""

RULE = "def lives(alive, count):\n    return count == 3 or (alive and count == 2)\n"
IMPORT = "from life import lives\n"
SURVIVAL = "[n for n in range(9) if lives(True, n)] == [2, 3]"
SOME = IMPORT + f"def test_it(): assert {SURVIVAL}\n"
SOME_IN_UNITTEST = f"""{IMPORT}import unittest
class Test(unittest.TestCase):
    def test_it(self): self.assertTrue({SURVIVAL})
"""
# Of the 16 faults, only one leaves live cells alone: the lost "alive and".
SOME_CAUGHT = "Your tests catch 15 of 16 planted faults."
