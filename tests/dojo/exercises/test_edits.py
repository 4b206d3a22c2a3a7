import pytest

from gameoflife.dojo.exercises.edits import apply_edits

BEFORE = """\
class A:
    def f(self):
        return 1

    def g(self):
        return 2


B = A()
"""


def edited(instruction, code=None, language="python"):
    block = "." if code is None else f":\n\n```{language}\n{code}\n```"
    return apply_edits(f"In `a.py`, {instruction}{block}\n", {"a.py": BEFORE})["a.py"]


@pytest.mark.parametrize(
    ("instruction", "code", "expected"),
    [
        ("replace everything with", "C = 1", "C = 1\n"),
        ("add at the top", "import z", "import z\n\n\n" + BEFORE),
        ("add at the end", "C = 1", BEFORE + "\n\nC = 1\n"),
        ("add above `A`", "C = 1", "C = 1\n\n\n" + BEFORE),
        ("add at the end of `A`", "    h = 3", BEFORE.replace("2\n", "2\n\n    h = 3\n")),
        ("replace `A.g` with", "    g = 2", BEFORE.replace("def g(self):\n        return", "g =")),
        ("delete `A.f`", None, BEFORE.replace("    def f(self):\n        return 1\n\n", "")),
        ("delete `A`", None, "B = A()\n"),
        ("rename `f` to `h`, everywhere", None, BEFORE.replace("def f", "def h")),
    ],
)
def test_an_instruction_does_what_a_reader_would(instruction, code, expected):
    assert edited(instruction, code) == expected


@pytest.mark.parametrize(
    ("diff", "expected"),
    [
        ("-        return 1\n+        return 3", BEFORE.replace("1", "3")),
        ("+    h = 3\n     def g(self):", BEFORE.replace("    def g", "    h = 3\n    def g")),
        (
            "-class A:\n+class C:\n     ...\n-        return 2\n+        return 3",
            BEFORE.replace("class A", "class C").replace("2", "3"),
        ),
    ],
    ids=["replaces", "adds", "two-places"],
)
def test_a_change_removes_the_lines_with_a_minus_and_adds_those_with_a_plus(diff, expected):
    assert edited("change `A`", diff, "diff") == expected


@pytest.mark.parametrize(
    "diff", ["-B = A()", "-    return 1", "+    h = 3"], ids=["elsewhere", "half-a-line", "nowhere"]
)
def test_a_change_must_fit_at_exactly_one_place_in_its_definition(diff):
    with pytest.raises(LookupError):
        edited("change `A`", diff, "diff")


@pytest.mark.parametrize("instruction", ["replace `A.h` with", "improve `A`"])
def test_an_instruction_that_cannot_be_followed_is_an_error(instruction):
    with pytest.raises(LookupError):
        edited(instruction, "pass")
