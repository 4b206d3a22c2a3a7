"""A rule alone, and tests for it. It has few faults, so it is quick to score."""

RULE = """\
def lives(alive, count):
    if alive:
        return count in (2, 3)
    return count == 3
"""
IMPORT = "from life import lives\n"
SURVIVAL = "[n for n in range(9) if lives(True, n)] == [2, 3]"
SOME = IMPORT + f"def test_it(): assert {SURVIVAL}\n"
SOME_IN_UNITTEST = f"""{IMPORT}import unittest
class Test(unittest.TestCase):
    def test_it(self): self.assertTrue({SURVIVAL})
"""
# With `six_faults`, the two returns take turns. These tests never reach the second.
SOME_CAUGHT = "Your tests catch 3 of 6 planted faults."
