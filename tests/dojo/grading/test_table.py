import pytest

from gameoflife.dojo.grading.table import as_csv


def test_a_row_has_the_columns_in_order_and_an_empty_field_for_nothing():
    row = {"name": "Zoë, A", "verdict": "wrong", "mistakes": ["One.", "Two."], "tests": "pass"}

    assert as_csv([row]).splitlines() == [
        "name,verdict,mistakes,tests,faults_planted,faults_caught",
        '"Zoë, A",wrong,One. Two.,pass,,',
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    assert as_csv([{"name": name}]).splitlines()[1] == f"'{name},,,,,"
