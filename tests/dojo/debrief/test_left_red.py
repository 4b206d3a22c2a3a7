"""A pair leaves test_goal red, and builds the parts under it in small cycles."""

import pytest

from gameoflife.dojo.exercises import starters

from support.records import Pair, functions, history, longest_red, moves


@pytest.fixture
def pair(tmp_path):
    return Pair(tmp_path).write(test_life=functions("goal")).run("goalF")


@pytest.fixture
def after_a_cycle(pair):
    pair.write(test_life=functions("goal", "a")).run("goalF aF", minutes=5)
    return pair.edit().run("goalF a.")


def left_red(pair):
    return [red.name.partition("::test_")[2] for red in history(pair).left_red]


def test_a_test_is_left_red_if_another_is_added_fails_and_passes(after_a_cycle):
    assert left_red(after_a_cycle) == ["goal"]


def test_the_inner_cycles_are_named_and_counted(after_a_cycle):
    pair = after_a_cycle.write(test_life=functions("goal", "a", "b")).run("goalF a. bF")
    pair.edit().run("goalF a. b.", minutes=2).edit().run("goal. a. b.")

    assert moves(pair)[1:] == [*["failing test", "made it pass"] * 2, "made it pass"]
    assert sorted(cycle.seconds for cycle in history(pair).cycles) == [60, 120, 600]


def test_the_time_for_writing_the_next_test_is_not_red(after_a_cycle):
    pair = after_a_cycle.write(test_life=functions("goal", "a", "b")).run("goalF a. bF", minutes=9)

    assert longest_red(pair.edit().run("goalF a. b.", minutes=2)) == (4, 4, 120)


def test_a_struggle_with_the_goal_after_an_inner_cycle_is_red(after_a_cycle):
    pair = after_a_cycle.edit().run("goalF a.", minutes=5).edit().run("goalF a.", minutes=5)
    pair.edit().run("goal. a.", minutes=5)

    assert moves(pair)[3:] == ["still red", "still red", "made it pass"]
    assert longest_red(pair) == (3, 5, 15 * 60)


def test_so_is_one_between_two_inner_cycles(after_a_cycle):
    pair = after_a_cycle.edit().run("goalF a.", minutes=10)

    pair.write(test_life=functions("goal", "a", "b")).run("goalF a. bF").edit().run("goalF a. b.")

    assert longest_red(pair) == (3, 5, 12 * 60)


def test_the_inner_test_may_fail_because_its_class_cannot_be_imported(pair):
    pair.write(test_life=functions("goal", "a")).fail_to_import().edit().run("goalF a.")

    assert moves(pair) == ["failing test", "failing test", "made it pass"]


def test_a_file_that_cannot_be_imported_is_red_under_the_goal_too(after_a_cycle):
    after_a_cycle.edit().fail_to_import().edit().fail_to_import().edit().run("goalF a.")

    assert moves(after_a_cycle)[3:] == ["still red"] * 3


def test_that_time_is_red_even_if_only_the_tests_then_change(after_a_cycle):
    tests = functions("goal", "a")
    after_a_cycle.write(test_life=f"{tests}(").fail_to_import().write(test_life=tests)

    assert longest_red(after_a_cycle.run("goalF a.", minutes=9)) == (4, 5, 9 * 60)


def test_a_green_run_of_the_inner_tests_begins_no_red(after_a_cycle):
    after_a_cycle.run("a.", partial=True).edit().run("a.", partial=True, minutes=9)

    assert longest_red(after_a_cycle) == (2, 2, 60)


def test_they_may_run_only_the_file_of_their_inner_tests(pair):
    pair.write(test_cell=functions("a")).run("aF", "test_cell.py", partial=True)
    pair.edit().run("a.", "test_cell.py", partial=True)

    assert (left_red(pair), longest_red(pair)) == (["goal"], (2, 2, 60))


def test_a_new_assertion_is_an_inner_test_too(pair):
    pair.write(test_life=functions("goal", "a")).run("goalF a.")

    pair.write(test_life=functions("goal", a="assert life.a(); assert life.more()"))

    assert left_red(pair.run("goalF aF").edit().run("goalF a.")) == ["goal"]


def test_the_starters_test_is_left_red_even_if_it_never_ran_alone(tmp_path):
    starter = starters.kata(on_plane=False, for_unittest=False)["test_life.py"]
    pair = Pair(tmp_path).write(test_life=starter + functions("a"))

    pair.run("a_lone_cell_diesF aF").edit().run("a_lone_cell_diesF a.")

    assert left_red(pair) == ["a_lone_cell_dies"]
    assert [cycle.seconds for cycle in history(pair).cycles] == [60]


def test_it_makes_one_cycle_with_a_test_that_fails_and_passes_with_it(tmp_path):
    starter = starters.kata(on_plane=False, for_unittest=False)["test_life.py"]
    pair = Pair(tmp_path).write(test_life=starter + functions("a"))

    pair.run("a_lone_cell_diesF aF").edit().run("a_lone_cell_dies. a.")

    assert len(history(pair).cycles) == 1


def test_a_goal_that_is_renamed_is_known_by_its_last_name(after_a_cycle):
    after_a_cycle.write(test_life=functions("a", aim="assert life.goal()")).run("aimF a.")

    assert left_red(after_a_cycle) == ["aim"]


def test_a_goal_that_is_removed_is_dropped(after_a_cycle):
    after_a_cycle.write(test_life=functions("a")).run("a.")

    assert moves(after_a_cycle)[-1] == "dropped a test"


def test_once_it_has_passed_it_is_a_test_like_any_other(after_a_cycle):
    after_a_cycle.edit().run("goal. a.").edit().run("goalF a.").edit().run("goal. a.", minutes=7)

    assert longest_red(after_a_cycle) == (5, 5, 420)


def test_a_struggle_with_the_goal_before_the_first_inner_test_is_red(pair):
    pair.edit().run("goalF", minutes=10).edit().run("goalF", minutes=10)

    pair.write(test_life=functions("goal", "a")).run("goalF aF").edit().run("goalF a.")

    assert moves(pair)[1:] == ["still red", "still red", "failing test", "made it pass"]
    assert longest_red(pair) == (1, 4, 22 * 60)


@pytest.mark.parametrize(
    "runs",
    [["goalF aF", "goal. a."], ["goalF aF", "goal. aF"], ["goalF a.", "goalF a."]],
    ids=["both-pass-together", "the-goal-passes-first", "the-other-never-failed"],
)
def test_without_a_whole_cycle_under_it_no_test_is_left_red(pair, runs):
    pair.write(test_life=functions("goal", "a")).run(runs[0]).edit().run(runs[1])

    assert left_red(pair) == []


def test_of_two_tests_that_were_added_together_neither_is_left_red(tmp_path):
    pair = Pair(tmp_path).write(test_life=functions("a", "b")).run("aF bF").edit().run("aF b.")

    assert (left_red(pair), moves(pair)[-1]) == ([], "still red")


def test_breaking_and_mending_an_old_test_is_no_cycle_under_it(tmp_path):
    pair = Pair(tmp_path).write(test_life=functions("a", "b")).run("a. bF")

    assert left_red(pair.edit().run("aF bF").edit().run("a. bF")) == []
