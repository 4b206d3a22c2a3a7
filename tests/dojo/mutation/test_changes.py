import pytest

from gameoflife.dojo.mutation.changes import changes_in, harmless


def changed_lines(source, kind=None, unused=()):
    return [
        change.after
        for change in changes_in(source.encode(), unused)
        if kind in (None, change.kind)
    ]


@pytest.mark.parametrize(
    ("kind", "source", "lines"),
    [
        ("comparison", "0 <= y < n", ["0 < y < n", "0 <= y <= n"]),
        ("comparison", "n == k", ["n >= k", "n <= k", "n != k"]),
        ("off_by_one", "n > 3", ["n > 4", "n > 2"]),
        ("off_by_one", "0 ** n", ["1 ** n", "(-1) ** n"]),
        ("count_added", "{2, 3, 4, 5, 6, 7}", [f"{{2, 3, 4, 5, 6, 7, {n}}}" for n in (0, 1, 8)]),
        ("count_added", "(-1, 0, 1)", []),
        ("part_lost", "{2, 3}", ["{3}", "{2}"]),
        ("part_lost", "g[a:b, c:d]", []),
        ("part_lost", "a and b", ["b", "a"]),
        ("part_lost", "0 <= y < n", ["0 <= y", "y < n"]),
        ("part_lost", "g[y + dy]", ["g[y]"]),
        ("sign", "n += -k", ["n -= -k", "n += k"]),
        ("rows_for_columns", "n_rows * n_cols", ["n_cols * n_cols", "n_rows * n_rows"]),
        ("rows_for_columns", "g[a][b]", ["g[b][a]"]),
        ("rows_for_columns", "len(g[0])", ["len(g)"]),
        ("in_place", "new = deepcopy(old)", ["new = old"]),
        ("in_place", "def f(old):\n  new = blank()\n  new[0][0] = k", ["new = old"]),
        ("in_place", "a, b = b, a", ["a, b = (b, b)"]),
        ("in_place", "a, b = c, d", []),
    ],
)
def test_each_kind_of_slip(kind, source, lines):
    assert [line.replace("(a, b) =", "a, b =") for line in changed_lines(source, kind)] == lines


def test_the_rest_of_the_file_keeps_its_comments_and_accents():
    [change] = changes_in("# déjà\nété = not vu  # là\n".encode())

    assert (change.line, change.before) == (2, "été = not vu  # là")
    assert change.source == "# déjà\nété = vu  # là\n".encode()


def test_a_statement_that_is_not_used_is_left_alone():
    assert changed_lines("def f(): return not a\ndef draw(): return not b", unused=[2]) == [
        "def f(): return a"
    ]


@pytest.mark.parametrize(
    "top", [b"# coding: cp1252\n# g\xe9n\n", b"\xef\xbb\xbf# marked\n", b"# \x0c\n"], ids=repr
)
def test_a_file_keeps_its_encoding(top):
    [change] = changes_in(top + b"a = not b\n")

    assert change.source == top + b"a = b\n"


def test_a_harmless_change_alters_the_text_but_not_the_program():
    source = b"def f(n): return n == 3 or n is True  # 3"

    assert harmless(source, [], "pass") == b"def f(n): return n == 0o3 or n is True  # 3\npass\n"
