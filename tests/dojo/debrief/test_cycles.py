"""From a record to its steps. Most tests begin after a green run of one test, test_a."""

import pytest

from gameoflife.dojo.exercises import starters

from support.records import Pair, functions, history, longest_red, never_red, steps
from support.solutions import write_files


@pytest.fixture
def pair(tmp_path):
    return Pair(tmp_path).write(test_life=functions("a")).run("a.")


@pytest.fixture
def red_pair(pair):
    """They have added test_b, and it fails."""
    return pair.write(test_life=functions("a", "b")).run("a. bF")


def with_cases(cases):
    return f"CASES = {cases}\n@parametrize('n', CASES)\ndef test_a(n): assert life.a(n)"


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

    def test_a_test_that_was_skipped_while_it_failed_can_still_be_made_to_pass(self, red_pair):
        red_pair.edit().run("a. bs").edit().run("a. bs").edit().run("a. b.")

        assert steps(red_pair)[2:] == ["dropped a test", "refactoring", "made it pass"]

    def test_a_test_that_comes_back_is_known_to_have_failed(self, red_pair):
        red_pair.write(test_life=functions("a")).run("a.")

        red_pair.write(test_life=functions("a", "b")).run("a. b.")

        assert never_red(red_pair) == ["a"]


class TestNamesakes:
    """Python keeps only the last function of a name."""

    @pytest.mark.parametrize(("outcome", "step"), [(".", "dropped a test"), ("F", "still red")])
    def test_a_second_test_with_its_name_drops_a_failing_one(self, red_pair, outcome, step):
        red_pair.write(test_life=functions("a", "b") + functions(b="assert other"))

        last = history(red_pair.run(f"a. b{outcome}")).steps[-1]

        assert (last.name, last.news.dropped) == (step, ("test_life.py::test_b",))

    def test_a_second_test_with_the_name_of_a_passing_one_is_new(self, pair):
        pair.write(test_life=functions("a") + functions(a="assert other")).run("a.")

        assert steps(pair)[-1] == "passed at once"

    def test_the_second_is_not_known_to_have_failed_until_it_does(self, red_pair):
        red_pair.write(test_life=functions("a", "b") + functions(b="assert other")).run("a. b.")

        assert never_red(red_pair) == ["a", "b"]

    def test_with_a_name_of_its_own_it_is_the_same_test_and_the_first_is_back(self, red_pair):
        red_pair.write(test_life=functions("a", "b") + functions(b="assert other")).run("a. b.")

        red_pair.write(test_life=functions("a", "b", c="assert other")).run("a. bF c.")

        assert history(red_pair).steps[-1].news.new == ("test_life.py::test_b",)
        assert never_red(red_pair) == ["a", "c"]


TABLES = {
    "beside the test": {"test_life": "ROWS = {}\ndef test_a():\n for n in ROWS: assert f(n)"},
    "in the test": {"test_life": "def test_a():\n rows = {}\n for n in rows: assert f(n)"},
    "in the loop": {"test_life": "def test_a():\n for i, n in enumerate({}): assert f(n)"},
    "in a comprehension": {
        "test_life": "ROWS: list = {}\ndef test_a(): assert all(n for n in ROWS)"
    },
    "in a fixture": {
        "test_life": "@fixture\ndef rows(): return {}\ndef test_a(rows):\n for n in rows: assert n"
    },
    "in another file": {
        "cases": "ROWS = {}",
        "test_life": "from cases import ROWS\ndef test_a():\n for n in ROWS: assert f(n)",
    },
}


class TestMoreChecksInOneTest:
    @pytest.mark.parametrize("place", TABLES)
    @pytest.mark.parametrize(("outcome", "step"), [("F", "failing test"), (".", "passed at once")])
    def test_a_new_row_of_a_table_is_like_a_new_test(self, tmp_path, place, outcome, step):
        pair, files = Pair(tmp_path), TABLES[place]
        pair.write(**{name: text.format([1]) for name, text in files.items()}).run("a.")

        pair.write(**{name: text.format([1, 2]) for name, text in files.items()})

        assert steps(pair.run(f"a{outcome}"))[-1] == step

    @pytest.mark.parametrize(
        ("outcome", "step"), [("failed", "failing test"), ("passed", "passed at once")]
    )
    def test_so_is_a_new_example_in_a_doctest(self, tmp_path, outcome, step):
        code = 'def lives(n):\n    """\n    >>> lives(1)\n    False\n{}    """'
        pair = Pair(tmp_path).write(life=code.format("")).ran({"life.py::life.lives": "passed"})

        pair.write(life=code.format("    >>> lives(3)\n    True\n"))

        assert steps(pair.ran({"life.py::life.lives": outcome}))[-1] == step

    def test_a_doctest_is_broken_by_a_change_to_the_code_below_it(self, tmp_path):
        code = 'def lives(n):\n    """>>> lives(1)\n    False"""\n    return {}'
        pair = Pair(tmp_path).write(life=code.format(False)).ran({"life.py::life.lives": "passed"})

        pair.write(life=code.format(True)).ran({"life.py::life.lives": "failed"})

        assert steps(pair)[-1] == "broke a test"

    def test_a_test_in_a_file_that_is_not_recorded_may_have_changed(self, pair):
        pair.ran({"notes.txt::notes.txt": "passed"}).edit().ran({"notes.txt::notes.txt": "failed"})

        assert steps(pair)[-1] == "unclear"

    def test_a_constant_of_the_solution_is_no_part_of_a_test(self, tmp_path):
        pair = Pair(tmp_path).write(test_life="from life import ON\ndef test_a(): assert f(ON)")

        pair.write(life="ON = [1]").run("a.").write(life="ON = [2]").run("aF")

        assert steps(pair)[-1] == "broke a test"

    @pytest.mark.parametrize(
        ("body", "step"),
        [
            ("assert life.a(); assert life.more()", "passed at once"),
            ("assert life.a(); self.assertEqual(1, 1)", "passed at once"),
            ("assert life.a(); stays(BLOCK)", "passed at once"),
            ("assert life.a(); print(1)", "refactoring"),
            ("assert life.renamed()", "refactoring"),
            ("result = life.a(); assert result; assert result.more", "unclear"),
        ],
    )
    def test_a_new_assertion_passes_at_once(self, pair, body, step):
        helper = "def stays(grid): assert life.step(grid) == grid\n"

        assert steps(pair.write(test_life=helper + functions(a=body)).run("a."))[-1] == step

    def test_removing_the_assertion_that_fails_drops_it(self, pair):
        pair.write(test_life=functions(a="assert life.a(); assert life.b()")).run("aF")

        assert steps(pair.write(test_life=functions("a")).run("a."))[-1] == "dropped a test"

    def test_splitting_a_test_in_two_adds_no_assertion(self, pair):
        pair.write(test_life=functions(a="assert life.a(); assert life.b()")).run("aF")
        pair.edit().run("a.")

        pair.write(test_life=functions("a", "b")).run("a. b.")

        assert (steps(pair)[-1], never_red(pair)) == ("refactoring", [])

    def test_joining_two_tests_adds_no_assertion(self, red_pair):
        red_pair.edit().run("a. b.")

        red_pair.write(test_life=functions(a="assert life.a(); assert life.b()")).run("a.")

        assert steps(red_pair)[-1] == "refactoring"


class TestTheStartersTests:
    @pytest.fixture
    def pair(self, tmp_path):
        write_files(starters.legacy(), tmp_path)
        return Pair(tmp_path)

    def test_a_first_run_of_a_green_starter_is_no_change(self, pair):
        assert steps(pair.run("a_blinker_turns.", "test_life_game.py")) == ["no change"]

    def test_a_look_at_the_acceptance_tests_is_no_red_and_sets_no_goal(self, pair):
        pair.run("one_turn_follows_the_rulesF", "acceptance.py", partial=True)

        pair.write(test_mine=functions("a")).run("aF", "test_mine.py").edit().run(
            "a.", "test_mine.py"
        )

        assert (history(pair).left_red, longest_red(pair)) == ([], (2, 2, 60))

    def test_only_their_own_can_pass_at_once_or_never_fail(self, pair):
        pair.write(test_mine=functions("a"))

        pair.ran(
            {"test_life_game.py::test_a_blinker_turns": "passed", "test_mine.py::test_a": "passed"}
        )

        assert history(pair).steps[0].news.at_once == ("test_mine.py::test_a",)
        assert never_red(pair) == ["a"]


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
        last = history(pair.write(test_life=functions("c")).run("c.")).steps[-1]

        assert (last.name, last.news.at_once) == ("unclear", ())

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

    @pytest.mark.parametrize("partial", [False, True], ids=["first-recorder", "later"])
    def test_running_only_another_folder_does_not_end_the_red(self, red_pair, partial):
        red_pair.write(**{"unit/test_cell": functions("c")})

        red_pair.run("c.", "unit/test_cell.py", partial).edit().run("a. b.")

        assert longest_red(red_pair) == (2, 2, 120)

    @pytest.mark.parametrize(("outcomes", "is_whole"), [("a. bF", True), ("bF", False)])
    def test_all_tests_may_be_named_one_by_one(self, red_pair, outcomes, is_whole):
        red_pair.edit().run(outcomes, partial=True)

        assert history(red_pair).steps[-1].news.is_whole is is_whole

    def test_a_new_test_that_was_not_chosen_is_left_out(self, pair):
        pair.write(test_life=functions("a", "b")).run("a.", partial=True)

        assert not history(pair).steps[-1].news.is_whole

    def test_a_changed_table_may_have_a_case_that_was_not_chosen(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=with_cases([1])).run("a[1].")

        pair.write(test_life=with_cases([1, 2])).run("a[1].", partial=True)

        assert not history(pair).steps[-1].news.is_whole

    @pytest.mark.parametrize(
        ("before", "after", "step"),
        [("F", ".", "made it pass"), (".", "F", "broke a test"), (".", ".", "no change")],
    )
    def test_a_change_counts_for_the_tests_that_it_first_meets(self, red_pair, before, after, step):
        red_pair.edit().run(f"a. b{before}").edit().run("a.", partial=True).run(f"a. b{after}")

        last = history(red_pair).steps[-1]

        assert (last.name, last.since.number) == (step, 3)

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

        assert steps(pair.run("a[n0].", partial=partial))[-1] == "dropped a test"

    def test_a_case_keeps_its_past_when_it_gets_another_number(self, pair, partial):
        pair.edit().run("a[n0]F a[n1].").edit().run("a[n0]. a[n1].")

        pair.write(test_life=with_cases([0, 1, 2])).run("a[n0]. a[n1]. a[n2].", partial=partial)

        assert history(pair).steps[-1].news.at_once == ("test_life.py::test_a[n0]",)
        assert sorted(never_red(pair)) == ["a[n0]", "a[n2]"]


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

        assert [cycle.seconds for cycle in history(red_pair).cycles] == [120, 180]

    def test_dropping_the_failing_test_ends_no_cycle(self, red_pair):
        assert history(red_pair.write(test_life=functions("a")).run("a.")).cycles == []

    def test_nor_does_changing_only_the_test(self, red_pair):
        red_pair.write(test_life=functions("a", b="assert not life.b()")).run("a. b.")

        assert history(red_pair).cycles == []

    @pytest.mark.parametrize(("minutes", "seconds"), [(30, 1860), (31, 60)])
    def test_over_half_an_hour_between_two_runs_is_a_break(self, red_pair, minutes, seconds):
        red_pair.run("a. bF", minutes=minutes).edit().run("a. b.")

        assert longest_red(red_pair) == (2, 3, seconds)

    def test_a_red_knows_the_gap_that_is_not_counted(self, red_pair):
        assert history(red_pair.edit().run("a. b.", minutes=31)).longest_red.gap == 31 * 60
