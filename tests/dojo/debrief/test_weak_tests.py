"""Tests that never run or check nothing are named. A sound test never is."""

import pytest

from gameoflife.dojo.debrief.assertions import Assertions
from gameoflife.dojo.debrief.weak_tests import weak_tests
from gameoflife.dojo.exercises import starters
from gameoflife.dojo.submission.submission import Submission

from support.code import code_of, marked, submission_of
from support.documents import ROOT

LIFE = """
def require_rows(grid):
    if not grid:
        raise ValueError("no rows")

def next_generation(grid):
    require_rows(grid)
    assert grid[0]
    return grid

def step(grid):
    return next_generation(grid)

def same_rows(one, other):
    assert one == other

class Game:
    def tick(self):
        self.age = 1
"""


# It stands in for the libraries that the tests below name.
CONFTEST = """
import builtins, sys, types, unittest, pytest, life
def decorator(*words): return lambda function: function
library = types.SimpleNamespace(Case=unittest.TestCase)
vars(builtins).update(pytest=pytest, sys=sys, unittest=unittest, library=library)
vars(builtins).update(step=life.step, Game=life.Game, scenario=decorator, then=decorator)
"""


@pytest.fixture
def found_in(tmp_path, plain_pytest):
    def find(source, **others):
        files = {f"{name}.py": text for name, text in others.items()}
        files |= {"life.py": LIFE, "conftest.py": CONFTEST, "test_life.py": source}
        weak = weak_tests(submission_of(files, tmp_path))
        assert not weak.doubts
        return weak.found

    return find


@pytest.fixture
def why_it_checks_nothing(tmp_path):
    def why(body):
        code = code_of({"life.py": LIFE, "test_life.py": f"def test_it(self): {body}"}, tmp_path)
        [_, tests] = code.files
        return Assertions(code).why_none(tests.tree.body[0])

    return why


NEVER_RUN = """
import unittest
import pytest

def test_twice():  # <
    assert 1 == 2

def test_twice():
    assert 1 == 1

def a_block_stays():  # <
    assert 1 == 2

def test_outer():
    assert 1 == 1

    def test_indented_too_far():  # <
        assert 1 == 2

class BlinkerTests:
    def test_turns(self):  # <
        assert 1 == 2

class TestWithInit:
    def __init__(self):
        self.grid = []

    def test_is_empty(self):  # <
        assert 1 == 2

class TestCopied:
    def test_first(self):  # <
        assert 1 == 2

class TestCopied:
    def test_second(self):
        assert 1 == 1

class Corners(unittest.TestCase):
    def test_runs(self):
        self.assertEqual(1, 1)

    def corner_test(self):  # <
        self.assertEqual(1, 2)

@pytest.mark.parametrize("count", [0, 1])
def tset_dies(count):  # <
    assert count == 2
"""


@pytest.mark.slow
def test_each_test_that_never_runs_is_named_with_the_cause(found_in):
    found = found_in(NEVER_RUN)

    assert [it.line for it in found] == marked(NEVER_RUN)
    assert {it.name: it.what.removeprefix("never runs: ") for it in found} == {
        "test_twice": "line 8 uses the name test_twice again",
        "a_block_stays": "its name does not begin with test",
        "test_outer.test_indented_too_far": "pytest does not collect it",
        "BlinkerTests.test_turns": "pytest does not collect it",
        "TestWithInit.test_is_empty": "pytest does not collect it",
        "TestCopied.test_first": "line 35 uses the name TestCopied again",
        "Corners.corner_test": "its name does not begin with test",
        "tset_dies": "its name does not begin with test",
    }


@pytest.mark.slow
def test_pytest_agrees_that_those_never_run(tmp_path, run_pytest):
    code_of({"test_life.py": NEVER_RUN}, tmp_path)  # Each of them would fail.

    run_pytest(tmp_path).assert_outcomes(passed=4)


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("pass", "it has no assertion"),
        ("expected = step([[1]])", "it has no assertion"),
        ("Game().tick(); print(step([[1]]))", "it has no assertion"),
        ("step([[1]]) == [[0]]", "the comparison on line 1 has no assert"),
        ("return step([[1]]) == [[0]]", "it returns a result, and does not assert it"),
        ("assert (step([[1]]) == [[0]], 'dies')", "line 1 asserts a tuple, which is always true"),
        ("assert True", "line 1 asserts a constant, which is always true"),
        ("self.assertTrue('dead', step([[1]]))", "line 1 asserts a constant, which is always true"),
        ("self.assertTrue([[1]], step([[1]]))", "line 1 asserts a list, which is always true"),
        ("next_generation([[1]])", "it has no assertion"),
        ("should_be = [[0]]; step([[1]]) == should_be", "the comparison on line 1 has no assert"),
    ],
)
def test_a_test_that_checks_nothing_is_named_with_the_cause(why_it_checks_nothing, body, why):
    assert why_it_checks_nothing(body) == why


@pytest.mark.slow
def test_a_mark_that_is_only_a_label_makes_no_test_sound(found_in):
    source = """
        @pytest.mark.slow
        def test_it(): step([[1]])  # <
        """

    assert [it.line for it in found_in(source)] == marked(source)


@pytest.mark.slow
def test_a_helper_that_checks_nothing_makes_no_test_sound(found_in):
    source = """
        def check(grid):
            assert (step(grid) == grid, "stays")

        def test_it():  # <
            check([[1]])
        """

    assert [it.line for it in found_in(source)] == marked(source)


@pytest.mark.parametrize(
    "body",
    [
        "assert step([[1]]) == [[0]], 'dies'",
        "assert (1, 2) == step([[1]])",
        "assert False",
        "require_rows([[1]])",
        "if step([[1]]): sys.exit('wrong')",
        "if step([[1]]): exit(1)",
        "are_alike = some_library.same(step([[1]]), [[0]])",
        "assert True; assert step([[1]])",
        "step([[1]]) == [[0]]; assert step([[1]])",
        "self.assertTrue(step([[1]]))",
        "return self.assertEqual(step([[1]]), [[0]])",
        "with pytest.raises(ValueError): step([])",
        "with pytest.warns(): step([])",
        "if step([[1]]): raise Exception",
        "if step([[1]]): pytest.fail()",
        "numpy.testing.assert_array_equal(step([[1]]), [[0]])",
        "listener.born.assert_called_once()",
        "expect(step([[1]])) == [[0]]",
        "step([[1]]).should.be.empty",
        "some_library.same(step([[1]]), [[0]])",
        "done = subprocess.run(['life'], check=True)",
        "self.assertTrue([*step([[1]])])",
        "assert []",
        "same_rows(step([[1]]), [[0]])",
        "expect(step([[1]])).to.be.empty",
        "try: assert step([[1]])\n    except AssertionError: print('no'); raise",
        "try: assert step([[1]])\n    except AssertionError: pytest.fail()",
        "try: assert step([[1]])\n    except AssertionError: failed = True\n    assert not failed",
        "try: assert step([[1]])\n    except IndexError: pass",
        "try: pytest.fail()\n    except Exception: pass",
    ],
)
def test_a_test_that_may_check_something_is_sound(why_it_checks_nothing, body):
    assert why_it_checks_nothing(f"\n    {body}") == ""


SOUND = {
    "a helper of a helper": """
        def stays(grid): same(step(grid), grid)
        def same(a, b): assert a == b
        def test_it(): stays([[1]])
        """,
    "a helper in another file": """
        def test_it(): same_cells(step([[1]]), [[0]])
        def test_too(): result = stepped([[1]])
        """,
    "a helper under another name": """
        from helpers import stepped as after
        def test_it(): result = after([[1]])
        """,
    "a helper that is not used yet": """
        def stays(grid): assert step(grid) == grid
        def assert_clean(): assert step([[0]])
        def block():
            assert step([[1]])
            return [[1]]
        """,
    "a helper without parameters": """
        def block_stays(): assert step([[1]])
        def test_it(): block_stays()
        """,
    "a fixture": """
        @pytest.fixture
        def game():
            yield Game()
            assert Game()
        def test_it(game): game.tick()
        """,
    "a fixture for every test": """
        @pytest.fixture(autouse=True)
        def nothing_is_printed(capsys):
            yield
            assert not capsys.readouterr().out
        def test_it(): Game().tick()
        """,
    "a fixture named like a test": """
        @pytest.fixture
        def test_grid(): return [[1]]
        """,
    "a helper named like a test": """
        def test_grid(): return [[1]]
        def test_it(): assert step(test_grid())
        """,
    "a listener": """
        class Strict:
            def born(self, cell): assert cell
        def test_it(): step(Strict())
        """,
    "a base class": """
        class Base(unittest.TestCase):
            def setUp(self): assert Game()
            def tearDown(self): self.assertTrue(self.game)
        class Blinker(Base):
            def test_it(self): self.game.tick()
        """,
    "a base class of a library": """
        class Blinker(library.Case):
            def test_it(self): step([[1]])
            def after_each(self): assert self.game
        """,
    "a contract": """
        class Contract:
            def test_it(self): assert self.boundary
        class TestTorus(Contract): boundary = 1
        """,
    "a class that extends one of its own name": """
        class TestA:
            def test_it(self): assert step([[1]])
        class TestA(TestA): ...
        """,
    "one name in two classes": """
        class TestA:
            def test_it(self): assert step([[1]])
        class TestB:
            def test_it(self): assert step([[1]])
        """,
    "one name in two branches": """
        if sys.platform == "win32":
            def test_it(): assert step([[1]])
        else:
            def test_it(): assert step([[0]])
        """,
    "a decorator": """
        @pytest.mark.xfail(raises=ValueError, strict=True)
        def test_it(): step([])
        @scenario("life.feature", "A block")
        def test_too(): pass
        @then("it stays")
        def it_stays(): assert step([[1]])
        """,
    "a class that asks to be collected": """
        class Blinker:
            __test__ = True
            def test_it(self): assert step([[1]])
        """,
    "an __init__ in unittest": """
        class TestIt(unittest.TestCase):
            def __init__(self, name): super().__init__(name)
            def test_it(self): assert step([[1]])
        """,
}
HELPERS = """
def same_cells(a, b):
    if a != b:
        raise ValueError("they differ")

def stepped(grid):
    assert step(grid) != grid
    return step(grid)
"""


@pytest.mark.parametrize("case", SOUND)
@pytest.mark.slow
def test_nothing_is_found_in_a_sound_suite(found_in, case):
    assert found_in(SOUND[case], helpers=HELPERS) == []


@pytest.mark.slow
def test_a_contract_may_be_used_by_a_file_that_does_not_parse(tmp_path, plain_pytest):
    files = {
        "test_a.py": "class Contract:\n    def test_it(self): assert self.boundary",
        "test_b.py": "class TestTorus(Contract):\n    def broken(:",
    }

    assert weak_tests(submission_of(files, tmp_path)).found == []


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("pytest.ini", "[pytest]\npython_functions = it_*"),
        (".pytest.ini", "[pytest]\npython_functions = it_*"),
        ("pytest.toml", '[pytest]\npython_functions = ["it_*"]'),
        (".pytest.toml", '[pytest]\npython_functions = ["it_*"]'),
        ("pyproject.toml", '[tool.pytest.ini_options]\npython_functions = "it_*"'),
        ("tox.ini", "[pytest]\npython_functions = it_*"),
        ("setup.cfg", "[tool:pytest]\npython_functions = it_*"),
    ],
)
@pytest.mark.slow
def test_other_rules_for_names_are_obeyed_wherever_they_stand(
    name, settings, tmp_path, plain_pytest
):
    files = {name: settings, "test_life.py": "def it_stays(): assert step([[1]])"}

    assert weak_tests(submission_of(files, tmp_path)).found == []


@pytest.mark.slow
def test_the_exercises_have_no_weak_test(tmp_path, plain_pytest):
    exercises = [starters.legacy(), starters.walkthrough_at("done"), starters.kata(False, True)]

    for number, files in enumerate(exercises):
        weak = weak_tests(submission_of(files, tmp_path / str(number)))
        assert (weak.found, weak.doubts) == ([], [])


@pytest.mark.no_cover
@pytest.mark.slow
def test_this_project_has_no_weak_test(monkeypatch):
    monkeypatch.setenv("PYTEST_ADDOPTS", "--collect-only -m ''")
    project = Submission(ROOT, timeout=60)

    weak = weak_tests(project)

    assert len(project.tests.files) > 50
    assert [test for test in weak.found if test.file.startswith("tests/")] == []
    assert (weak.doubts, project.unread) == ([], [])
