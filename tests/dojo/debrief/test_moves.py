"""From a record to its moves. Most tests begin after a green run of one test, test_a."""

import re

import pytest

from gameoflife.dojo.debrief.moves import RULES
from gameoflife.dojo.exercises import starters

from support.documents import DOCS
from support.records import Pair, ended, functions, history, longest_red, moves, never_red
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


def test_the_manual_has_the_rules_in_the_order_in_which_they_are_tried():
    table = (DOCS / "debrief.md").read_text("utf-8").partition("| Name |")[2].partition("\n\n")[0]

    assert re.findall(r"(?m)^\| `(.*?)`", table) == list(RULES)


class TestMoves:
    def test_one_cycle(self, red_pair):
        red_pair.edit().run("a. bF").edit().run("a. b.").edit().run("a. b.").run("a. b.")

        assert moves(red_pair) == [
            "passed at once",
            "failing test",
            "still red",
            "made it pass",
            "refactoring",
            "no change",
        ]

    def test_a_first_run_that_is_red_is_a_failing_test(self, tmp_path):
        assert moves(Pair(tmp_path).write(test_life=functions("a")).run("aF")) == ["failing test"]

    def test_a_changed_test_that_fails_is_a_failing_test(self, pair):
        pair.write(test_life=functions(a="assert more")).run("aF")

        assert moves(pair)[-1] == "failing test"

    def test_so_is_a_new_one_that_comes_with_some_code(self, pair):
        assert moves(pair.write(test_life=functions("a", "b")).edit().run("a. bF"))[-1] == (
            "failing test"
        )

    def test_a_test_that_passes_with_no_change_to_the_code_ends_no_cycle(self, red_pair):
        assert history(red_pair.run("a. b.")).cycles == []

    def test_a_new_test_beside_a_failing_one_that_was_rewritten_is_unclear(self, red_pair):
        red_pair.write(test_life=functions("a", "c", b="assert not life.b()")).run("a. b. c.")

        assert moves(red_pair)[-1] == "unclear"

    def test_so_is_one_beside_an_old_test_that_changes_with_the_code_and_fails(self, pair):
        pair.write(test_life=functions("b", a="assert life.renamed()")).edit().run("aF b.")

        assert moves(pair)[-1] == "unclear"

    def test_an_unchanged_test_that_fails_is_broken_even_beside_a_new_one(self, pair):
        pair.write(test_life=functions("a", "b")).edit().run("aF bF")

        assert moves(pair)[-1] == "broke a test"

    def test_a_test_that_changes_with_the_code_and_fails_may_be_either(self, pair):
        pair.write(test_life=functions(a="assert life.renamed()")).edit().run("aF")

        assert moves(pair)[-1] == "unclear"

    def test_a_comment_or_a_new_layout_does_not_change_a_test(self, pair):
        pair.write(test_life=functions(a="assert (life.a( ))  # why")).edit().run("aF")

        assert moves(pair)[-1] == "broke a test"

    def test_removing_a_passing_test_is_no_sure_refactoring(self, red_pair):
        red_pair.edit().run("a. b.").write(test_life=functions("b")).run("b.")

        assert moves(red_pair)[-1] == "unclear"

    def test_nor_is_a_new_test_that_is_skipped(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. bs")

        assert moves(pair)[-1] == "unclear"

    @pytest.mark.parametrize("file", ["life", "demo"])
    def test_nor_are_lines_that_are_only_added(self, pair, file):
        pair.edit().run("a.").write(**{file: "VERSION = 1\ndef show(grid): print(grid)"})

        assert moves(pair.run("a."))[-1] == "unclear"

    @pytest.mark.parametrize(("body", "name"), [("...", "unclear"), ("show([])", "refactoring")])
    def test_nor_is_a_change_to_a_function_unless_something_calls_it(self, pair, body, name):
        pair.write(life=f"def show(grid):\n    print('#')\ndef a(): {body}").run("a.")

        pair.write(life=f"def show(grid):\n    print(chr(35))\ndef a(): {body}").run("a.")

        assert moves(pair)[-1] == name

    def test_nor_is_letting_a_test_count_that_was_expected_to_fail(self, tmp_path):
        pair = Pair(tmp_path).write(test_life="@pytest.mark.xfail\n" + functions("a")).run("a.")

        assert moves(pair.write(test_life=functions("a")).run("a."))[-1] == "unclear"

    def test_a_test_that_is_expected_to_fail_may_have_done_so(self, pair):
        pair.write(test_life=functions("a") + "@pytest.mark.xfail\n" + functions("b")).run("a. bs")

        assert never_red(pair) == ["a"]

    def test_a_test_that_fails_once_it_is_no_longer_skipped_is_a_failing_test(self, pair):
        pair.write(test_life=functions("a") + "@skip\n" + functions("b")).run("a. bs")

        pair.write(test_life=functions("a", "b")).run("a. bF")

        assert moves(pair)[-1] == "failing test"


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
        red_pair.write(test_life=source).run(outcomes, partial=partial)

        assert (moves(red_pair)[-1], ended(red_pair, "went")) == ("dropped a test", ["b"])

    @pytest.mark.parametrize(("outcome", "name"), [("F", "still red"), (".", "unclear")])
    def test_it_is_named_also_if_a_smaller_one_takes_its_place(self, red_pair, outcome, name):
        red_pair.write(test_life=functions("a", "small")).edit().run(f"a. small{outcome}")

        assert (moves(red_pair)[-1], ended(red_pair, "went")) == (name, ["b"])
        assert (history(red_pair).cycles, never_red(red_pair)) == ([], ["a"])

    @pytest.mark.parametrize("outcome", "F.")
    def test_or_if_a_second_test_of_its_name_hides_it(self, red_pair, outcome):
        red_pair.write(test_life=functions("a", "b") + functions(b="assert other"))

        assert ended(red_pair.run(f"a. b{outcome}"), "went") == ["b"]

    def test_a_test_is_hidden_only_once(self, red_pair):
        red_pair.write(test_life=functions("a", "b") + functions(b="assert other")).run("a. bF")

        assert ended(red_pair.edit().run("a. bF"), "went") == []

    def test_a_test_that_skips_itself_is_dropped_also_from_a_run_of_some(self, red_pair):
        assert moves(red_pair.edit().run("a. bs", partial=True))[-1] == "dropped a test"

    def test_a_test_that_loses_its_failing_assertion_is_not_made_to_pass(self, pair):
        pair.write(test_life=functions(a="assert life.a(); assert life.b()")).run("aF")

        pair.write(test_life=functions("a")).edit().run("a.")

        assert (moves(pair)[-1], ended(pair, "changed")) == ("unclear", ["a"])

    def test_nor_is_one_whose_helper_has_changed(self, tmp_path):
        source = "def stays(grid): assert {}\ndef test_a(): stays(1)"
        pair = Pair(tmp_path).write(test_life=source.format("life.step(grid)")).run("aF")

        assert moves(pair.write(test_life=source.format("grid")).edit().run("a."))[-1] == "unclear"

    def test_skipping_a_whole_file_drops_its_failing_test(self, red_pair):
        red_pair.edit().record("green", {"test_life.py": "skipped"})

        assert moves(red_pair)[-1] == "dropped a test"

    def test_a_whole_run_shows_that_a_generated_test_has_gone(self, pair):
        assert moves(pair.edit().run("a. madeF").edit().run("a."))[-1] == "dropped a test"

    def test_a_generated_test_goes_with_its_file(self, pair):
        pair.write(test_more="").run("madeF", "test_more.py")
        (pair.folder / "test_more.py").unlink()

        assert moves(pair.run("a."))[-1] == "dropped a test"

    def test_a_test_that_was_skipped_while_it_failed_does_not_pass_at_once_later(self, red_pair):
        red_pair.edit().run("a. bs").edit().run("a. bs").edit().run("a. b.")

        assert moves(red_pair)[2:] == ["dropped a test", "refactoring", "unclear"]

    def test_a_test_that_comes_back_is_known_to_have_failed(self, red_pair):
        red_pair.write(test_life=functions("a")).run("a.")

        red_pair.write(test_life=functions("a", "b")).run("a. b.")

        assert never_red(red_pair) == ["a"]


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
    @pytest.mark.parametrize("outcome", ["F", "."])
    def test_a_new_row_of_a_table_neither_breaks_nor_refactors(self, tmp_path, place, outcome):
        pair, files = Pair(tmp_path), TABLES[place]
        pair.write(**{name: text.format([1]) for name, text in files.items()}).run("a.")

        pair.write(**{name: text.format([1, 2]) for name, text in files.items()})

        is_in_the_test = place in ("in the test", "in the loop")
        name = "failing test" if is_in_the_test and outcome == "F" else "unclear"
        assert moves(pair.run(f"a{outcome}"))[-1] == name

    @pytest.mark.parametrize("outcome", ["failed", "passed"])
    def test_a_doctest_may_have_changed_with_its_file(self, tmp_path, outcome):
        code = 'def lives(n):\n    """\n    >>> lives(1)\n    False\n{}    """'
        pair = Pair(tmp_path).write(life=code.format("")).ran({"life.py::life.lives": "passed"})

        pair.write(life=code.format("    >>> lives(3)\n    True\n"))

        assert moves(pair.ran({"life.py::life.lives": outcome}))[-1] == "unclear"

    def test_so_may_a_test_in_a_file_that_is_not_recorded(self, pair):
        pair.ran({"notes.txt::notes.txt": "passed"}).edit().ran({"notes.txt::notes.txt": "failed"})

        assert moves(pair)[-1] == "unclear"

    def test_a_constant_of_the_solution_is_no_part_of_a_test(self, tmp_path):
        pair = Pair(tmp_path).write(test_life="from life import ON\ndef test_a(): assert f(ON)")

        pair.write(life="def f(n): ...\nON = [1]").run("a.")
        pair.write(life="def f(n): ...\nON = [2]").run("aF")

        assert moves(pair)[-1] == "broke a test"

    @pytest.mark.parametrize(
        ("body", "alone", "with_the_code"),
        [
            ("assert life.a(); assert life.more()", "unclear", "unclear"),
            ("assert life.a(); stays(BLOCK)", "unclear", "unclear"),
            ("assert life.a(3)", "unclear", "refactoring"),
            ("assert life.renamed()", "refactoring", "refactoring"),
            ("result = life.a(); assert result", "refactoring", "refactoring"),
        ],
    )
    def test_a_test_that_may_check_more_is_not_refactored(
        self, tmp_path, body, alone, with_the_code
    ):
        one, other = (Pair(tmp_path / it).write(test_life=functions("a")).run("a.") for it in "ab")

        one.write(test_life=functions(a=body)).run("a.")
        other.write(test_life=functions(a=body)).edit().run("a.")

        assert (moves(one)[-1], moves(other)[-1]) == (alone, with_the_code)

    def test_the_half_of_a_test_that_was_split_is_not_new(self, pair):
        pair.write(test_life=functions(a="assert life.a(); assert life.b()")).run("aF")
        pair.edit().run("a.")

        pair.write(test_life=functions("a", "b")).run("a. b.")

        assert (moves(pair)[-1], never_red(pair)) == ("unclear", [])


class TestTheStartersTests:
    @pytest.fixture
    def pair(self, tmp_path):
        write_files(starters.legacy(), tmp_path)
        return Pair(tmp_path)

    def test_a_first_run_of_a_green_starter_has_not_passed_at_once(self, pair):
        assert moves(pair.run("a_blinker_turns.", "test_life_game.py")) == ["unclear"]

    def test_a_look_at_the_acceptance_tests_is_no_red_and_sets_no_goal(self, pair):
        pair.run("one_turn_follows_the_rulesF", "acceptance.py", partial=True)

        pair.write(test_mine=functions("a")).run("aF", "test_mine.py").edit().run(
            "a.", "test_mine.py"
        )

        assert (history(pair).left_red, longest_red(pair)) == ([], (2, 2, 60))

    def test_a_run_in_which_only_they_fail_is_neither_red_nor_green(self, pair):
        pair.write(test_mine=functions("a")).run("aF", "test_mine.py").edit()

        failure = {"acceptance.py::test_one_turn_follows_the_rules": "failed"}
        pair.ran({"test_mine.py::test_a": "passed", **failure})

        assert moves(pair)[-1] == "unclear"

    def test_only_their_own_can_pass_at_once_or_never_fail(self, pair):
        pair.write(test_mine=functions("a"))

        pair.ran(
            {"test_life_game.py::test_a_blinker_turns": "passed", "test_mine.py::test_a": "passed"}
        )

        assert history(pair).moves[0].news.at_once == ["test_mine.py::test_a"]
        assert never_red(pair) == ["a"]


class TestRenaming:
    def test_a_renamed_test_is_the_same_test(self, red_pair):
        red_pair.write(test_life=functions("a", better="assert life.b()")).edit().run("a. better.")

        assert moves(red_pair)[-1] == "made it pass"
        assert never_red(red_pair) == ["a"]

    def test_a_test_that_moves_to_another_file_is_the_same_test(self, pair):
        pair.write(test_life="", test_rule=functions("a")).run("a.", "test_rule.py")

        assert moves(pair)[-1] == "refactoring"
        assert history(pair).never_red == ["test_rule.py::test_a"]

    def test_a_test_that_moves_into_a_class_is_the_same_test(self, pair):
        pair.write(test_life="class TestRule:\n  def test_c(self): assert life.a()")

        pair.edit().record("red", {"test_life.py::TestRule::test_c": "failed"})

        assert moves(pair)[-1] == "broke a test"

    def test_a_rewritten_test_is_neither_new_nor_a_refactoring_for_sure(self, pair):
        last = history(pair.write(test_life=functions("c")).run("c.")).moves[-1]

        assert (last.name, last.news.at_once) == ("unclear", [])

    def test_a_failing_test_may_have_been_split_in_two(self, red_pair):
        red_pair.edit().run("aF bF").write(test_life=functions("a", "c", "d")).run("a. c. d.")

        assert moves(red_pair)[-1] == "unclear"

    def test_of_two_equal_tests_each_keeps_its_own_past(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=functions(a="same()", b="same()")).run("a. bF")

        pair.write(test_life=functions(c="same()", d="same()"))

        assert never_red(pair) == ["c"]

    def test_a_test_of_unittest_is_followed_too(self, tmp_path):
        source = "class Life(unittest.TestCase):\n  def test_a(self): one()"
        pair = Pair(tmp_path).write(test_life=source)
        pair.record("green", {"test_life.py::Life::test_a": "passed"})

        pair.write(test_life=source.replace("test_a", "test_b"))

        assert history(pair).never_red == ["test_life.py::Life::test_b"]

    def test_the_tests_that_never_failed_are_todays(self, pair):
        pair.write(test_life=functions("a", "b")).run("a. b.")

        pair.write(test_life=functions(better="assert life.b()"))

        assert never_red(pair) == ["better"]


class TestImporting:
    def test_the_new_test_fails_and_the_old_one_does_not(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import().edit().run("a. b.")

        assert moves(pair)[1:] == ["failing test", "made it pass"]
        assert never_red(pair) == ["a"]

    def test_with_no_new_test_something_broke(self, pair):
        pair.edit().fail_to_import().edit().fail_to_import().edit().run("a.")

        assert moves(pair)[1:] == ["broke a test", "still red", "made it pass"]
        assert never_red(pair) == ["a"]

    def test_if_a_helper_changes_with_the_code_either_may_break_or_mend_it(self, pair):
        pair.write(test_life=functions("a") + "SIZE = one()").edit().fail_to_import()
        pair.write(test_life=functions("a") + "SIZE = two()").edit().run("a.")

        assert moves(pair)[1:] == ["unclear", "unclear"]

    def test_of_a_file_that_does_not_parse_we_know_no_new_test(self, pair):
        pair.write(test_life=functions("a", b="assert (")).fail_to_import()
        pair.write(test_life=functions("a", "b")).run("a. bF")

        assert moves(pair)[1:] == ["unclear", "failing test"]
        assert never_red(pair) == ["a"]

    def test_a_new_test_fails_with_all_its_cases(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import().edit().run("a. b[1]. b[2].")

        assert moves(pair)[-1] == "made it pass"
        assert never_red(pair) == ["a"]

    def test_removing_the_new_test_drops_it(self, pair):
        pair.write(test_life=functions("a", "b")).fail_to_import()

        assert moves(pair.write(test_life=functions("a")).run("a."))[-1] == "dropped a test"

    def test_a_failing_case_is_not_dropped_by_a_run_that_could_not_import_it(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=with_cases([1, 2])).run("a[1]. a[2]F")

        pair.write(test_life=with_cases([1, 2, 3])).fail_to_import()

        assert ended(pair, "went") == []

    def test_a_fixture_is_no_test(self, pair):
        pair.write(test_life=functions("a") + "@pytest.fixture\n" + functions("b")).fail_to_import()

        assert history(pair).moves[-1].news.came == []


class TestRunsOfSomeTests:
    def test_leaving_the_failing_test_out_neither_drops_it_nor_ends_the_red(self, red_pair):
        red_pair.edit().run("a.", partial=True).edit().run("bF", partial=True)
        red_pair.edit().run("b.", partial=True)

        assert moves(red_pair)[2:] == ["unclear", "still red", "made it pass"]
        assert longest_red(red_pair) == (2, 4, 180)

    def test_nor_is_it_dropped_if_it_was_changed_meanwhile(self, red_pair):
        red_pair.write(test_life=functions("a", b="assert other")).run("a.", partial=True)

        assert ended(red_pair, "went") == []

    def test_it_may_have_been_mended_at_the_run_that_left_it_out(self, red_pair):
        red_pair.edit().run("a.", partial=True).edit().run("a. b.")

        assert moves(red_pair)[-1] == "unclear"

    def test_it_is_not_made_to_pass_while_another_that_was_left_out_fails(self, pair):
        pair.write(test_life=functions("a", "b", "c")).run("a. bF cF")

        assert moves(pair.edit().run("b.", partial=True))[-1] == "unclear"

    def test_a_test_that_was_left_out_is_not_new_when_it_runs_again(self, red_pair):
        red_pair.edit().run("b.", partial=True).edit().run("a. b.")

        assert history(red_pair).moves[-1].news.came == []
        assert never_red(red_pair) == ["a"]

    def test_a_test_that_first_runs_after_a_later_change_did_not_pass_at_once(self, pair):
        pair.write(test_life=functions("a", "b", "c")).run("a. bF", partial=True)

        assert history(pair.edit().run("a. b. c.")).moves[-1].news.at_once == []

    def test_nor_is_it_a_new_failing_test_with_a_cycle_of_its_own(self, pair):
        pair.write(test_life=functions("a", "b", "c")).run("a. bF", partial=True)

        pair.edit().run("a. b. cF").edit().run("a. b. c.")

        assert (moves(pair)[2], len(history(pair).cycles)) == ("still red", 1)

    def test_a_first_run_of_one_test_passes_at_once(self, tmp_path):
        pair = Pair(tmp_path).write(test_life=functions("a", "b")).run("a.", partial=True)

        assert moves(pair) == ["passed at once"]

    def test_writing_a_test_and_running_another_is_no_refactoring(self, pair):
        pair.write(test_life=functions("a", "b")).run("a.", partial=True)

        assert moves(pair)[-1] == "unclear"

    @pytest.mark.parametrize("partial", [False, True], ids=["first-recorder", "later"])
    def test_running_only_another_folder_does_not_end_the_red(self, red_pair, partial):
        red_pair.write(**{"unit/test_cell": functions("c")})

        red_pair.run("c.", "unit/test_cell.py", partial).edit().run("a. b.")

        assert longest_red(red_pair) == (2, 2, 120)

    @pytest.mark.parametrize(("outcomes", "is_whole"), [("a. bF", True), ("bF", False)])
    def test_all_tests_may_be_named_one_by_one(self, red_pair, outcomes, is_whole):
        red_pair.edit().run(outcomes, partial=True)

        assert history(red_pair).moves[-1].news.is_whole is is_whole

    def test_a_new_test_that_was_not_chosen_is_left_out(self, pair):
        pair.write(test_life=functions("a", "b")).run("a.", partial=True)

        assert not history(pair).moves[-1].news.is_whole

    def test_a_break_that_the_chosen_test_misses_is_no_refactoring(self, red_pair):
        red_pair.edit().run("a. b.")

        red_pair.edit().run("a.", partial=True).run("a. bF")

        assert moves(red_pair)[-2:] == ["unclear", "no change"]

    def test_nor_is_it_blamed_on_a_later_change(self, red_pair):
        red_pair.edit().run("a. b.")

        red_pair.edit().run("a.", partial=True).edit().run("a. bF")

        assert moves(red_pair)[-1] == "unclear"

    def test_acceptance_tests_that_fail_do_not_keep_the_usual_run_red(self, pair):
        pair.write(acceptance=functions("z")).run("zF", "acceptance.py", partial=True)

        pair.edit().run("a.").edit().run("a.")

        assert moves(pair)[1:] == ["failing test", "unclear", "refactoring"]
        assert longest_red(pair) == (2, 2, 60)


@pytest.mark.parametrize("partial", [False, True], ids=["all", "one-file"])
class TestCases:
    @pytest.fixture
    def pair(self, tmp_path):
        return Pair(tmp_path).write(test_life=with_cases([1, 2])).run("a[n0]. a[n1].")

    def test_a_new_case_in_front_is_a_failing_test(self, pair, partial):
        pair.write(test_life=with_cases([0, 1, 2])).run("a[n0]F a[n1]. a[n2].", partial=partial)

        assert moves(pair)[-1] == "failing test"

    def test_a_failing_case_that_is_removed_is_dropped(self, pair, partial):
        pair.edit().run("a[n0]. a[n1]F").write(test_life=with_cases([1]))

        assert moves(pair.run("a[n0].", partial=partial))[-1] == "dropped a test"

    def test_a_failing_case_that_a_run_of_another_leaves_out_is_not(self, pair, partial):
        pair.edit().run("a[n0]. a[n1]F", partial=partial)

        assert ended(pair.edit().run("a[n0].", partial=True), "went") == []

    def test_nor_is_one_after_the_case_at_which_the_run_stops(self, pair, partial):
        pair.edit().run("a[n0]. a[n1]F", partial=partial).write(test_life=with_cases([0, 2]))

        assert ended(pair.run("a[n0]F", partial=True), "went") == []

    def test_a_case_that_takes_a_failing_ones_number_has_not_made_it_pass(self, pair, partial):
        pair.edit().run("a[n0]F a[n1].").write(test_life=with_cases([2]))

        assert moves(pair.edit().run("a[n0].", partial=partial))[-1] == "unclear"

    def test_a_case_with_another_number_may_be_one_that_has_failed(self, pair, partial):
        pair.edit().run("a[n0]. a[n1]F").edit().run("a[n0]. a[n1].")

        pair.write(test_life=with_cases([0, 1, 2])).run("a[n0]. a[n1]. a[n2].", partial=partial)

        assert (moves(pair)[-1], never_red(pair)) == ("passed at once", [])
        assert history(pair).moves[-1].news.at_once == ["a new case of test_life.py::test_a"]


class TestCommands:
    def test_without_names_only_two_moves_are_sure(self, tmp_path):
        pair = Pair(tmp_path)
        for light in "red", "red", "green", "green":
            pair.edit().record(light)
        pair.record("green")

        assert moves(pair) == ["unclear", "still red", "unclear", "unclear", "no change"]
        assert (history(pair).never_red, longest_red(pair)) == (None, (1, 2, 120))

    def test_after_a_run_without_names_we_cannot_tell_which_tests_are_new(self, pair):
        pair.write(test_life=functions("a", "b")).record("green").edit().run("a. b.")

        assert moves(pair)[-1] == "unclear"

    def test_a_run_with_names_beside_one_without_is_no_refactoring(self, pair):
        pair.edit().run("a.").edit().record("green").edit().run("a.")

        assert moves(pair)[-2:] == ["unclear", "unclear"]

    def test_without_a_source_file_that_we_know_no_change_is_not_claimed(self, tmp_path):
        assert moves(Pair(tmp_path).record("red").record("green")) == ["unclear", "unclear"]


class TestTime:
    def test_the_longest_red_is_the_longest_by_the_clock(self, red_pair):
        red_pair.run("a. bF").run("a. bF").edit().run("a. b.")
        red_pair.edit().run("aF b.").edit().run("a. b.", minutes=5)

        assert longest_red(red_pair) == (6, 6, 300)

    def test_a_red_that_has_not_ended_lasts_until_the_last_run(self, red_pair):
        assert longest_red(red_pair.run("a. bF", minutes=3)) == (2, 3, 180)

    def test_a_cycle_runs_from_a_failing_test_to_its_pass(self, red_pair):
        red_pair.edit().run("a. bF").edit().run("a. b.", minutes=2).edit().run("a. b.")

        assert [cycle.seconds for cycle in history(red_pair).cycles] == [180]

    def test_tests_that_are_added_together_make_one_cycle(self, pair):
        pair.write(test_life=functions("a", "b", "c")).run("a. bF cF").edit().run("a. b. cF")

        assert [cycle.seconds for cycle in history(pair.edit().run("a. b. c.")).cycles] == [120]

    def test_to_mend_what_one_broke_is_no_cycle(self, pair):
        assert history(pair.edit().run("aF").edit().run("a.")).cycles == []

    def test_dropping_the_failing_test_ends_no_cycle(self, red_pair):
        assert history(red_pair.write(test_life=functions("a")).run("a.")).cycles == []

    def test_nor_does_changing_only_the_test(self, red_pair):
        red_pair.write(test_life=functions("a", b="assert not life.b()")).run("a. b.")

        assert history(red_pair).cycles == []

    @pytest.mark.parametrize(("minutes", "seconds"), [(30, 1860), (31, 60)])
    def test_over_half_an_hour_between_two_runs_is_a_break(self, red_pair, minutes, seconds):
        red_pair.run("a. bF", minutes=minutes).edit().run("a. b.")

        assert longest_red(red_pair) == (2, 3, seconds)

    @pytest.mark.parametrize("minutes", [31, -59], ids=["pause", "clock-put-back"])
    def test_a_red_knows_that_some_of_its_time_is_not_counted(self, red_pair, minutes):
        red = history(red_pair.edit().run("a. b.", minutes=minutes)).longest_red

        assert (red.seconds, red.has_a_gap, moves(red_pair)[-1]) == (0, True, "made it pass")
