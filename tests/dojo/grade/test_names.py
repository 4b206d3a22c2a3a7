import pytest

from gameoflife.dojo.grade.names import portable


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Zoë O'Hara, Jr..txt", "Zoë O'Hara, Jr..txt"),
        ('a "b"?\n.txt', "a _b___.txt"),
        ("C:", "C_"),
        ("..", "._"),
        ("end ", "end_"),
        ("Con.txt", "_Con.txt"),
        ("conrad.txt", "conrad.txt"),
    ],
)
def test_a_portable_name_is_one_that_windows_takes_too(name, expected):
    assert portable(name) == expected
