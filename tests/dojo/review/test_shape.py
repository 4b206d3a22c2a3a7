import pytest

from gameoflife.dojo.exercises import starters
from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.review.shape import shape_of

from support.code import code_of, marked


@pytest.fixture
def shape(tmp_path):
    return lambda files, given={}: shape_of(code_of(files, tmp_path), Given(given))


def test_the_legacy_code_has_three_classes_and_one_long_function(shape):
    found = shape(starters.legacy())

    assert [it.name for it in found.classes.own] == ["BasicUnit", "Cell", "LifeGame"]
    assert found.classes.own[0].what == "__init__, next_status"
    assert (found.longest.function.name, found.longest.lines) == ("LifeGame.cut_block", 39)
    assert found.changed_globals == ()


def test_of_a_starter_only_what_the_pair_has_changed_is_theirs(shape):
    legacy = starters.legacy()
    changed = legacy["life_game.py"].replace("def next_status", "def next_state")

    found = shape(legacy | {"life_game.py": changed}, given=legacy)

    assert [it.name for it in found.classes.own] == ["BasicUnit"]
    assert found.classes.given == ["Cell", "LifeGame"]
    assert found.longest.function.name == "BasicUnit.next_state"


def test_an_empty_file_has_no_class_and_no_function(shape):
    found = shape({"life.py": ""})

    assert (found.classes.own, found.longest) == ([], None)


def test_a_class_may_be_made_by_a_call(shape):
    source = "Place = collections.namedtuple('Place', 'y x')\nCell = Enum('Cell', 'ON')\nn = int()"

    assert [it.name for it in shape({"life.py": source}).classes.own] == ["Place", "Cell"]


CLASSES = """
class Rule:
    def lives(self, alive, count): ...
class Cell:
    def __init__(self, alive): ...
class Counter:
    def reset(self): self.count = 0
class Position:
    row: int
    def above(self): ...
class Torus:
    def resolve(self, position): ...
class Mirror:
    def resolve(self, position): ...
class Colour(Enum):
    def darker(self): ...
"""


def test_only_a_class_with_no_data_and_no_relatives_could_be_functions(shape):
    assert shape({"life.py": CLASSES}).classes.without_data == ["Rule"]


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


def test_each_line_that_changes_a_global_is_found(shape):
    found = shape({"life.py": CHANGES}).changed_globals

    assert [it.line for it in found] == marked(CHANGES)
    assert found[2].what == "changes the global cells"


def test_a_global_that_is_only_read_or_is_hidden_by_a_local_is_not_found(shape):
    assert shape({"life.py": NO_CHANGES}).changed_globals == ()
