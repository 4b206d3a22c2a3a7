"""Which old functions changed for a part, and which are new."""

import pytest

from gameoflife.dojo.debrief.cost import cost_of, cost_topic
from gameoflife.dojo.debrief.record import read_record

from support.records import Pair

ONE = "def step(grid): return 1\ndef next_generation(grid): return step(grid)\n"
TORUS = "def next_on_torus(grid): return step(grid)\n"
NEW_STEP = ONE.replace("return 1", "return 2")
A_TEST = "def test_it(): assert next_on_torus([[1]])"


@pytest.fixture
def cost(tmp_path):
    """Of part 2. Each run is its files, and the numbers of the parts that were right at it."""

    def of(*history):
        pair = Pair(tmp_path)
        for files, _ in history:
            pair.write(**files).run("a.")

        def was_right(number, run):
            return str(number) in history[run.number - 1][1]

        return cost_of(2, read_record(tmp_path).runs, was_right)

    return of


def test_it_is_from_the_last_run_before_the_part_is_named_to_the_first_at_which_it_is_right(cost):
    tidied = ONE + "def tidy(): pass\n"
    found = cost(
        ({"life": ONE}, "1"),
        ({"life": tidied}, "1"),
        ({"test_life": A_TEST}, "1"),
        ({"life": tidied.replace("return 1", "return 2") + TORUS}, "12"),
        ({"life": "def later(): pass\n" + TORUS}, "12"),
    )

    assert cost_topic(found).text == (
        "Part 2 came between run 2 and run 4 of your tests. "
        "Old functions that were changed or removed in that time: step. "
        "New functions: next_on_torus."
    )


@pytest.mark.parametrize(
    "files",
    [
        {"life": ONE.replace(": return", ":  # why\n\n    return") + TORUS},
        {"life": "from old import *\n" + TORUS, "old": ONE},
        {"life": ONE + TORUS + A_TEST, "test_life": "def helper(): pass"},
    ],
    ids=["layout-and-comments", "moved-to-another-file", "tests-and-their-helpers"],
)
def test_only_a_change_to_the_code_of_a_function_counts(cost, files):
    found = cost(({"life": ONE}, "1"), (files, "12"))

    assert (found.changed, found.added) == ([], ["next_on_torus"])
    assert "in that time: none." in cost_topic(found).text


def test_a_function_that_went_has_changed_and_a_method_has_the_name_of_its_class(cost):
    life = "class World:\n    def step(self): pass\n" + ONE.partition("\n")[2] + TORUS

    found = cost(({"life": ONE}, "1"), ({"life": life}, "12"))

    assert (found.changed, found.added) == (["step"], ["World.step", "next_on_torus"])


def test_a_function_has_changed_if_a_later_one_of_its_name_hides_it(cost):
    found = cost(({"life": ONE}, "1"), ({"life": ONE + NEW_STEP + TORUS}, "12"))

    assert found.changed == ["step"]


def test_a_part_that_was_named_early_begins_when_the_one_before_it_is_right(cost):
    stub = "def next_on_torus(grid): pass\n"

    found = cost(({"life": stub}, ""), ({"life": ONE + stub}, "1"), ({"life": ONE + TORUS}, "12"))

    assert (found.runs, found.changed, found.added) == ((2, 3), ["next_on_torus"], [])


@pytest.mark.parametrize(
    "history",
    [
        [({"life": "x = 1"}, ""), ({"life": ONE + TORUS}, "12")],
        [({"life": ONE}, "1"), ({"life": NEW_STEP + TORUS + "def next_in_mirror(): pass"}, "12")],
        [({"life": ONE}, "1"), ({"life": ONE + TORUS}, "1")],
    ],
    ids=["with-the-part-before", "with-the-part-after", "never-right"],
)
def test_without_two_runs_that_have_only_this_part_between_them_we_cannot_tell(cost, history):
    found = cost(*history)

    assert (found.changed, found.added) == (None, None)
    assert cost_topic(found).text.startswith("I cannot tell which functions changed for part 2.")
