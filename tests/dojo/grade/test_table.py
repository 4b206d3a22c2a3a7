import pytest

from gameoflife.dojo.grade.report import as_csv, summary
from gameoflife.dojo.grade.row import Row


def test_a_row_has_the_columns_in_order_and_an_empty_field_for_nothing():
    row = Row("Zoë, A", "wrong", ("One.", "Two."), "pass", look=("Why.",))

    assert as_csv([row]).splitlines() == [
        "name,verdict,mistakes,tests,faults_planted,faults_caught,look",
        '"Zoë, A",wrong,One. Two.,pass,,,Why.',
    ]


def test_the_columns_of_the_kata_come_last():
    assert as_csv([], of_the_kata=True).endswith(",look,parts_right,switches,one_step,cycles\n")


def test_a_very_long_reason_does_not_push_out_the_next():
    table = as_csv([Row("ann", "right", look=("x" * 5000, "The next."))])

    assert table.endswith(f",{'x' * 1000} The next.\n")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    assert as_csv([Row(name, "right")]).splitlines()[1] == f"'{name},right,,,,,"


def test_a_class_that_is_all_right_is_summed_up_in_one_line():
    assert summary([Row("ann", "right"), Row("bob", "right")]) == "Right: 2 of 2."


def test_the_summary_gives_the_three_commonest_mistakes():
    mistakes = [("Rare.", "Edge."), ("Edge.", "Rule.", "Size."), ("Size.", "Rule.", "Edge.")]

    assert summary([Row("ann", "wrong", each) for each in mistakes]).splitlines() == [
        "Right: 0 of 3.",
        "The commonest mistakes, and how many made each:",
        "  3: Edge.",
        "  2: Rule.",
        "  2: Size.",
    ]


def test_the_summary_names_the_rows_that_need_a_person():
    rows = [
        Row("ann", "missing", ("there is no file",), look=("There is no file.",)),
        Row("bob", "no answer", ("It calls exit.",), look=("It calls exit.",)),
        Row("cy", "wrong", ("It crashes.",), look=("Add --size square.", "Tests were skipped.")),
        Row("di", "right"),
        Row("ed", "missing", ("there is no file",), look=("There is no file.",)),
    ]

    assert summary(rows).splitlines() == [
        "Right: 1 of 5.",
        "The commonest mistakes, and how many made each:",
        "  1: It crashes.",
        "Look at these yourself:",
        "  ann; ed: There is no file.",
        "  bob: It calls exit.",
        "  cy: Add --size square. Tests were skipped.",
    ]


def test_a_name_cannot_send_codes_to_the_terminal():
    row = Row("a\x1b[2J\nb", "missing", look=("Why.",))

    assert summary([row]).endswith(r"  a\x1b[2J\nb: Why.")


def test_the_summary_names_the_files_that_belong_to_nobody():
    last = summary([Row("ann", "right")], ["bob.zip", "life.py"]).splitlines()[-1]

    assert last == "Not graded, since they belong to no student: bob.zip; life.py"
