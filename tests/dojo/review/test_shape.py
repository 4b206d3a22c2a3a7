from gameoflife.dojo.exercises import starters
from gameoflife.dojo.review.shape import Shape, shape_of

from support.code import code_of, marked


def test_the_legacy_exercise_has_three_classes_and_one_long_function(tmp_path):
    shape = shape_of(code_of(starters.legacy(), tmp_path))

    assert [it.name for it in shape.classes] == ["BasicUnit", "Cell", "LifeGame"]
    assert shape.classes[0].what == "__init__, next_status"
    assert (shape.longest.name, shape.longest.what) == ("LifeGame.cut_block", "39 lines")
    assert shape.changed_globals == ()


def test_an_empty_file_has_no_shape(tmp_path):
    assert shape_of(code_of({"life.py": ""}, tmp_path)) == Shape((), None, ())


CHANGES = """
grid, count = [], 0
cells = [[0]]
live: set = set()
state = State()

def step(row):
    global grid, count
    grid = []  # <
    count += 1  # <
    cells[row][0] = 1  # <
    live.add(row)  # <
    state.generation += 1  # <

class Game:
    def clear(self):
        del cells[:]  # <
"""
NO_CHANGES = """
grid = [[0]]
live = set()
world = World()
grid[0][0] = 1

def reads():
    global grid
    return grid[0][0] in live

def has_a_parameter(grid):
    grid[0][0] = 1

def has_a_local():
    live = set()
    def inner():
        live.add(1)

def may_make_a_new_world():
    return world.add(1)

def only_indexes_by_it(other):
    other[grid[0][0]] = 1

def sets_a_class_attribute():
    class Inner:
        grid = []

def has_a_local_beside_an_inner_global():
    live = 1
    def inner():
        global live
"""


def test_each_line_that_changes_a_global_is_found(tmp_path):
    found = shape_of(code_of({"life.py": CHANGES}, tmp_path)).changed_globals

    assert [it.line for it in found] == marked(CHANGES)
    assert found[2].what == "changes the global cells"


def test_a_global_that_is_only_read_or_is_hidden_by_a_local_is_not_found(tmp_path):
    assert shape_of(code_of({"life.py": NO_CHANGES}, tmp_path)).changed_globals == ()
