import pytest

from gameoflife.formats import FormatError, dumps, loads

from support.pictures import grid


def test_a_matrix_is_written_with_single_spaces():
    assert dumps(grid(".*. **."), "matrix") == "0 1 0\n1 1 0\n"


@pytest.mark.parametrize(
    "text",
    [
        "0 1 0\n1 1 0",
        "010\n110",
        "0\t1\t0\n1\t1\t0",
        "0,1,0\n1,1,0",
        "0, 1, 0,\n1, 1, 0,",
        "sep=;\n0;1;0\n1;1;0",
        "0,0;1,0;0,0\n1,0;1,0;0,0",
        '"0","1","0"\n"1","1","0"',
        "My soup,,\n,,\n0,1,0\n1,1,0\n,,",
        "FALSE,TRUE,FALSE\nTRUE,TRUE,FALSE",
        "0.0e+00 1.0e+00 0.0e+00\n1.0e+00 1.0e+00 0.0e+00",
    ],
)
def test_rows_are_read_as_editors_and_spreadsheets_save_them(text):
    assert loads(text) == grid(".*. **.")


@pytest.mark.parametrize(
    "text",
    [
        "[[0,1,0],[1,1,0]]",
        "grid = [\n    [0, 1, 0],\n    [1, 1, 0],\n]",
        "x = [[false, true, false], [true, true, false]];",
        "[0, 1, 0]\n[1, 1, 0]",
        "[[0 1 0]\n [1 1 0]]",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.uint8(1), np.uint8(1), np.uint8(0)]]",
        "[[0. 1. 0.]\n [1. 1. 0.]]",
        "[[False  True False]\n [ True  True False]]",
        "[[0 1\n  0]\n [1 1\n  0]]",
        "array([[0, 1, 0],\n       [1, 1, 0]], dtype=uint8)",
        "After one step:\nnp.array([[0., 1., 0.], [1., 1., 0.]], shape=(2, 3))",
    ],
)
def test_brackets_mark_the_rows_of_lists_and_arrays(text):
    assert loads(text) == grid(".*. **.")


def test_a_wide_array_is_read_as_numpy_really_prints_it():
    numpy = pytest.importorskip("numpy", reason="this test needs NumPy")
    array = numpy.eye(2, 60, k=58)

    assert loads(str(array)) == loads(repr(array)) == grid(f"{'.' * 58}*. {'.' * 59}*")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 1\n0 1 0", "line 2: this row has 3 cells, but the first has 2"),
        ("0 1 0\n0 2 0", "line 2: '2' is not a cell"),
        ("010\n020", "line 2: '2' is not a cell"),
        ("0 0.5 1", "line 1: '0.5' is not a cell"),
        ("0 n/a 1\n0 0 0", "line 1: 'n/a' is not a cell"),
        ("0,,1", "line 1: '' is not a cell"),
        ("1,1,\n1,1,", "line 1: '' is not a cell"),
        ("[[0, 1],\n [0]]", "line 2: this row has 1 cells"),
        ("[[0 1 ... 0]\n [0 1 ... 0]]", "line 1: NumPy left cells out"),
        ("[[0, 1],\n [1, 0]", "line 2: the brackets do not make a list of rows"),
        ("[[0, 1], 1,\n [1, 0]]", "line 1: the brackets do not make a list of rows"),
        ("[[[0, 1]]]", "line 1: the brackets do not make a list of rows"),
        ("[[0, 1", "line 1: the brackets do not make a list of rows"),
        ("[[]]", "line 1: a row without cells"),
    ],
)
def test_a_broken_matrix_is_refused_with_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)
