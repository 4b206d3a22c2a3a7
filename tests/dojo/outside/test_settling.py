"""With no other evidence, the form comes from the source, and from the forms in which it runs."""

import pytest

from support.solutions import LOOPS, wrapped

pytestmark = pytest.mark.slow

SHALLOW = LOOPS.replace("[[0] * columns for _ in range(rows)]", "grid.copy()")
NOTHING_LIVES = 'ON, OFF = "*", "."\ndef step(grid): return [OFF * len(row) for row in grid]'


def with_cells(dead, alive):
    take = f"[[int(c == {alive}) for c in row] for row in g]"
    return wrapped(take, f"[[{alive} if c else {dead} for c in row] for row in {{}}]")


def test_a_shallow_copy_of_lists_is_wrong_though_it_would_be_right_for_an_array(check, numpy):
    out = check(SHALLOW)

    assert out.startswith("Wrong")
    assert "updates in place" in out
    assert "NumPy" not in out


def test_an_import_of_numpy_costs_nothing_if_it_is_right_in_both_forms(check, numpy):
    assert check("import numpy\n" + LOOPS).startswith("Right")


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("dead", "alive"),
    [
        ("0", "255"),
        ("None", "1"),
        ("-1", "1"),
        ("1", "2"),
        ("'O'", "'X'"),
        ("' '", "'#'"),
        ("0", "'x'"),
    ],
)
def test_the_symbols_are_found_in_the_source(check_json, dead, alive):
    data = check_json(with_cells(dead, alive))

    assert (data["verdict"], data["form"]) == ("right", f"lists of {dead} and {alive}")


@pytest.mark.no_cover
def test_zero_is_alive_only_if_a_name_or_the_flag_says_so(check):
    unnamed = with_cells(1, 0)

    assert check("LIVE, DEAD = 0, 1\n" + with_cells("DEAD", "LIVE")).startswith("Right")
    assert check(unnamed, "--form lists:1,0").startswith("Right")
    assert check(unnamed).startswith("Wrong")


def test_a_dot_is_never_alive(check_json):
    data = check_json(NOTHING_LIVES)

    assert data["form"] == "strings of . and *"
    assert data["mistakes"] == [
        "Away from the edges every cell comes out dead, whatever its neighbours."
    ]


def test_code_in_which_nothing_lives_is_given_the_form_in_which_it_keeps_the_size(check_json):
    source = """
def step(text):
    rows = [row.replace("*", ".") for row in text.split()[2:]]
    return "\\n".join([f"{len(rows)} {len(rows[0])}", *rows])
"""
    assert check_json(source)["form"] == "the kata's text"


@pytest.mark.parametrize("skipped", [1, 3])
def test_code_that_writes_a_size_line_is_given_one_even_if_it_misreads_it(check, skipped):
    source = f"""
def step(text):
    rows = text.split()[{skipped}:]
    return "\\n".join([f"{{len(rows)}} {{len(rows[0])}}", *rows]).replace("*", ".")
"""
    assert "given the kata's text." in check(source)


@pytest.mark.parametrize("cells", ["254 if c else 0", "255 if c else -1"])
def test_a_stray_cell_is_named_and_not_hidden_by_symbols_that_it_ignores(check, cells):
    out = check(with_cells(0, 255).replace("255 if c else 0", cells))

    assert "not all of its cells are 0 or 255" in " ".join(out.split())


def test_symbols_that_only_the_drawing_code_uses_are_no_evidence(check_json):
    source = "def step(grid): return grid\ndef draw(cell): print('#' if cell == 1 else '.')"

    assert check_json(source)["form"] == "lists of 0 and 1"


def test_a_fault_is_not_hidden_by_cells_that_are_never_zero(check_json):
    source = LOOPS.replace("        for x in", "        for x in () if not sum(grid[y]) else")
    source = source.replace("= -grid[y][x]", "= -1 * (grid[y][x] == 1)").replace("[i]", "[i] == 1")

    data = check_json(source.replace("and grid[y][x]", "and grid[y][x] == 1"))

    assert (data["verdict"], data["form"], data["notes"]) == ("wrong", "lists of 0 and 1", [])


def test_another_rule_does_not_change_the_form(check):
    highlife = with_cells(0, 255).replace("count == 3", "count == 3 or count == 6 > 6 * grid[y][x]")

    assert check(highlife, "--rule highlife").startswith("Right")
    assert "B36/S23: a dead cell with 6 live neighbours is born" in check(highlife)


def test_on_one_cell_it_does_not_claim_every_neighbourhood(check):
    out = check(LOOPS, "--size 1x1")

    assert out.startswith("Right on all 2 grids (B3/S23, dead edge), given lists of 0 and 1.")
    assert "Tried: each way to fill a part of 1x1, on 1x1;" in out


def test_an_answer_to_one_tiny_grid_in_two_forms_does_not_settle_the_form(check, numpy):
    source = "import numpy\ndef step(grid): return numpy.reshape(grid, (2, 2)) * (grid == 1)"

    out = check(source)

    assert out.startswith("No answer")
    assert "fails in each form that we tried" in out
