"""From a record to its steps. Most tests begin after a green run of one test, test_a."""

import pytest

from gameoflife.dojo.history.cycles import follow
from gameoflife.dojo.history.record import read_record
from gameoflife.dojo.history.recorder import read_sources
from gameoflife.dojo.submission.naming import Naming

from support.records import Pair, functions


@pytest.fixture
def pair(tmp_path):
    return Pair(tmp_path).write(test_life=functions("a")).run("a.")


@pytest.fixture
def red_pair(pair):
    """They have added test_b, and it fails."""
    return pair.write(test_life=functions("a", "b")).run("a. bF")


def history(pair):
    return follow(read_record(pair.folder), read_sources(pair.folder), Naming())


def steps(pair):
    return [step.name for step in history(pair).steps]


def never_red(pair):
    return [name.partition("::test_")[2] for name in history(pair).never_red]


def longest_red(pair):
    red = history(pair).longest_red
    return red.first.number, red.last.number, red.seconds


def with_cases(cases):
    return f"CASES = {cases}\n@parametrize('n', CASES)\n" + functions("a")


class TestSteps:
    def test_one_cycle(self, red_pair):
        red_pair.edit().run("a. bF").edit().run("a. b.").edit().run("a. b.").run("a. b.")

        assert steps(red_pair) == [
            "passed at once",
            "failing test",
            "still red",
            "made it pass",
            "refactoring",
            "no change",
        ]

    def test_a_first_run_that_is_red_is_a_failing_test(self, tmp_path):
        assert steps(Pair(tmp_path).write(test_life=functions("a")).run("aF")) == ["failing test"]

    def test_a_changed_test_that_fails_is_a_failing_test(self, pair):
        pair.write(test_life=functions(a="assert more")).run("aF")

        assert steps(pair)[-1] == "failing test"

    def test_an_unchanged_test_that_fails_is_broken_even_beside_a_new_one(self, pair):
        pair.write(test_life=functions("a", "b")).run("aF bF")

        assert steps(pair)[-1] == "broke a test"

    def test_a_comment_or_a_new_layout_does_not_change_a_test(self, pair):
        pair.write(test_life=functions(a="assert (life.a( ))  # why")).run("aF")

        assert steps(pair)[-1] == "broke a test"

    def test_removing_a_passing_test_is_a_refactoring(self, red_pair):
        red_pair.edit().run("a. b.").write(test_life=functions("b")).run("b.")

        assert steps(red_pair)[-1] == "refactoring"

    def test_a_new_test_that_is_skipped_has_not_passed(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. bs")

        assert steps(pair)[-1] == "refactoring"

    def test_a_test_that_fails_once_it_is_no_longer_skipped_is_a_failing_test(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. bs").edit().run("a. bF")

        assert steps(pair)[-1] == "failing test"


class TestDropping:
    @pytest.mark.parametrize(
        ("source", "outcomes"),
        [
            (functions("a"), "a."),
            (functions("a") + "@skip\n" + functions("b"), "a. bs"),
            (functions("a", "b").replace("test_b", "xtest_b"), "a."),
        ],
        ids=["removed", "skipped", "hidden"],
    )
    @pytest.mark.parametrize("partial", [False, True], ids=["all", "one-file"])
    def test_a_failing_test_is_dropped(self, red_pair, source, outcomes, partial):
        last = history(red_pair.write(test_life=source).run(outcomes, partial=partial)).steps[-1]

        assert (last.name, last.news.dropped) == ("dropped a test", ("test_life.py::test_b",))

    def test_skipping_a_whole_file_drops_its_failing_test(self, red_pair):
        red_pair.edit().record("green", {"test_life.py": "skipped"})

        assert steps(red_pair)[-1] == "dropped a test"

    def test_a_whole_run_shows_that_a_generated_test_has_gone(self, pair):
        assert steps(pair.edit().run("a. madeF").edit().run("a."))[-1] == "dropped a test"

    def test_a_generated_test_goes_with_its_file(self, pair):
        pair.write(test_more="").run("madeF", "test_more.py")
        (pair.folder / "test_more.py").unlink()

        assert steps(pair.run("a."))[-1] == "dropped a test"

    def test_a_test_that_comes_back_is_known_to_have_failed(self, red_pair):
        red_pair.write(test_life=functions("a")).run("a.")

        red_pair.write(test_life=functions("a", "b")).run("a. b.")

        assert never_red(red_pair) == ["a"]


class TestRenaming:
    def test_a_renamed_test_is_the_same_test(self, red_pair):
        red_pair.write(test_life=functions("a", better="assert life.b()")).run("a. better.")

        assert steps(red_pair)[-1] == "made it pass"
        assert never_red(red_pair) == ["a"]

    def test_a_test_that_moves_to_another_file_is_the_same_test(self, pair):
        pair.write(test_life="", test_rule=functions(a="assert new")).run("a.", "test_rule.py")

        assert steps(pair)[-1] == "refactoring"
        assert history(pair).never_red == ("test_rule.py::test_a",)

    def test_a_test_that_moves_into_a_class_is_the_same_test(self, pair):
        pair.write(test_life="class TestRule:\n  def test_c(self): assert life.a()")

        pair.record("red", {"test_life.py::TestRule::test_c": "failed"})

        assert steps(pair)[-1] == "broke a test"

    def test_a_new_name_with_new_code_may_be_the_same_test_or_not(self, red_pair):
        red_pair.write(test_life=functions("a", "c")).run("a. c.")

        assert steps(red_pair)[-1] == "unclear"
        assert history(red_pair).steps[-1].news.dropped == ()
        assert never_red(red_pair) == ["a"]

    def test_a_rewritten_test_is_neither_new_nor_a_refactoring_for_sure(self, pair):
        assert steps(pair.write(test_life=functions("c")).run("c."))[-1] == "unclear"

    def test_a_failing_test_may_have_been_split_in_two(self, red_pair):
        red_pair.edit().run("aF bF").write(test_life=functions("a", "c", "d")).run("a. c. d.")

        assert steps(red_pair)[-1] == "unclear"

    def test_of_two_equal_tests_each_keeps_its_own_past(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=functions(a="same()", b="same()")).run("a. bF")

        pair.write(test_life=functions(c="same()", d="same()"))

        assert never_red(pair) == ["c"]

    def test_a_test_of_unittest_is_followed_too(self, tmp_path):
        source = "class Life(unittest.TestCase):\n  def test_a(self): one()"
        pair = Pair(tmp_path).write(test_life=source)
        pair.record("green", {"test_life.py::Life::test_a": "passed"})

        pair.write(test_life=source.replace("test_a", "test_b"))

        assert history(pair).never_red == ("test_life.py::Life::test_b",)

    def test_of_two_tests_in_the_place_of_one_at_least_one_is_new(self, pair):
        assert steps(pair.write(test_life=functions("b", "c")).run("b. c."))[-1] == "passed at once"

    def test_the_tests_that_never_failed_are_todays(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. b.")

        pair.write(test_life=functions(better="assert life.b()"))

        assert never_red(pair) == ["better"]


class TestImporting:
    def test_the_new_test_fails_and_the_old_one_does_not(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import().edit().run("a. b.")

        assert steps(pair)[1:] == ["failing test", "made it pass"]
        assert never_red(pair) == ["a"]

    def test_with_no_new_test_something_broke(self, pair):
        pair.edit().fail_to_import().edit().fail_to_import().edit().run("a.")

        assert steps(pair)[1:] == ["broke a test", "still red", "made it pass"]
        assert never_red(pair) == ["a"]

    def test_a_new_test_with_a_syntax_error_fails(self, pair):
        pair.write(test_life=functions("a", b="assert (")).fail_to_import()
        pair.write(test_life=functions("a", "b")).run("a. b.")

        assert steps(pair)[1:] == ["failing test", "made it pass"]
        assert never_red(pair) == ["a"]

    def test_a_new_test_fails_with_all_its_cases(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import().edit().run("a. b[1]. b[2].")

        assert steps(pair)[-1] == "made it pass"
        assert never_red(pair) == ["a"]

    def test_removing_the_new_test_drops_it(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import()

        assert steps(pair.write(test_life=functions("a")).run("a."))[-1] == "dropped a test"

    def test_a_failing_case_is_not_dropped_by_a_run_that_could_not_import_it(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=with_cases([1, 2])).run("a[1]. a[2]F")

        pair.write(test_life=with_cases([1, 2, 3])).fail_to_import()

        assert history(pair).steps[-1].news.dropped == ()

    def test_a_fixture_is_no_test(self, pair):
        pair.write(test_life=functions("a") + "@pytest.fixture\n" + functions("b")).fail_to_import()

        assert steps(pair)[-1] == "broke a test"


class TestRunsOfSomeTests:
    def test_leaving_the_failing_test_out_neither_drops_it_nor_ends_the_red(self, red_pair):
        red_pair.edit().run("a.", partial=True).edit().run("bF", partial=True)
        red_pair.edit().run("b.", partial=True)

        assert steps(red_pair)[2:] == ["unclear", "still red", "made it pass"]
        assert longest_red(red_pair) == (2, 4, 180)

    def test_a_test_that_was_left_out_is_not_new_when_it_runs_again(self, red_pair):
        red_pair.edit().run("b.", partial=True).edit().run("a. b.")

        assert steps(red_pair)[-1] == "refactoring"
        assert never_red(red_pair) == ["a"]

    def test_a_first_run_of_one_test_passes_at_once(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=functions("a", "b")).run("a.", partial=True)

        assert steps(pair) == ["passed at once"]

    def test_writing_a_test_and_running_another_is_no_refactoring(self, pair):
        pair.write(test_life=functions("a", "b")).run("a.", partial=True)

        assert steps(pair)[-1] == "unclear"

    def test_acceptance_tests_that_fail_do_not_keep_the_usual_run_red(self, pair):
        pair.write(acceptance=functions("z")).run("zF", "acceptance.py", partial=True)

        pair.edit().run("a.").edit().run("a.")

        assert steps(pair)[1:] == ["failing test", "unclear", "refactoring"]
        assert longest_red(pair) == (2, 2, 60)


@pytest.mark.parametrize("partial", [False, True], ids=["all", "one-file"])
class TestCases:
    @pytest.fixture
    def pair(self, tmp_path):
        return Pair(tmp_path).write(test_life=with_cases([1, 2])).run("a[n0]. a[n1].")

    def test_a_new_case_in_front_is_a_failing_test(self, pair, partial):
        pair.write(test_life=with_cases([0, 1, 2])).run("a[n0]F a[n1]. a[n2].", partial=partial)

        assert steps(pair)[-1] == "failing test"

    def test_a_failing_case_that_is_removed_is_dropped(self, pair, partial):
        pair.edit().run("a[n0]. a[n1]F").write(test_life=with_cases([1]))

        assert steps(pair.run("a[n0].", partial=partial))[-1] == "dropped a test"

    def test_a_case_that_takes_a_failing_ones_number_has_not_made_it_pass(self, pair, partial):
        pair.edit().run("a[n0]F a[n1].").write(test_life=with_cases([2]))

        assert steps(pair.run("a[n0].", partial=partial))[-1] == "unclear"


class TestCommands:
    def test_without_names_only_two_steps_are_sure(self, tmp_path):
        pair = Pair(tmp_path)
        for light in "red", "red", "green", "green":
            pair.edit().record(light)
        pair.record("green")

        assert steps(pair) == ["unclear", "still red", "unclear", "unclear", "no change"]
        assert (history(pair).never_red, longest_red(pair)) == (None, (1, 2, 120))

    def test_after_a_run_without_names_we_cannot_tell_which_tests_are_new(self, pair):
        pair.write(test_life=functions("a", "b")).record("green").edit().run("a. b.")

        assert steps(pair)[-1] == "unclear"

    def test_without_a_source_file_that_we_know_no_change_is_not_claimed(self, tmp_path):
        assert steps(Pair(tmp_path).record("red").record("green")) == ["unclear", "unclear"]


class TestTime:
    def test_the_longest_red_is_the_longest_by_the_clock(self, red_pair):
        red_pair.run("a. bF").run("a. bF").edit().run("a. b.")
        red_pair.edit().run("aF b.").edit().run("a. b.", minutes=5)

        assert longest_red(red_pair) == (6, 6, 300)

    def test_a_red_that_has_not_ended_lasts_until_the_last_run(self, red_pair):
        assert longest_red(red_pair.run("a. bF", minutes=3)) == (2, 3, 180)

    def test_a_cycle_runs_from_the_end_of_the_one_before(self, red_pair):
        red_pair.edit().run("a. b.").edit().run("a. b.").edit().run("aF b.").edit().run("a. b.")

        assert history(red_pair).cycles == [120, 180]

    @pytest.mark.parametrize(("minutes", "seconds"), [(30, 1860), (31, 60)])
    def test_over_half_an_hour_between_two_runs_is_a_break(self, red_pair, minutes, seconds):
        red_pair.run("a. bF", minutes=minutes).edit().run("a. b.")

        assert longest_red(red_pair) == (2, 3, seconds)
