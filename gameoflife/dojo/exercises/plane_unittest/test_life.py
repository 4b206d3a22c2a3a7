import unittest

from life import next_generation


class LifeTest(unittest.TestCase):
    def test_a_lone_cell_dies(self):
        self.assertEqual(next_generation({(0, 0)}), set())
