import pytest

from gameoflife.dojo.debrief.cards import CARDS_FOR_CODE, breaches
from gameoflife.dojo.exercises import starters

from support.code import code_of, marked, submission_of

SOURCES = {
    "no-conditionals": """
def step(cell, cells):
    if cell:  # <
        pass
    elif cells:  # <
        pass
    else:
        pass
    match cell:  # <
        case 1 if cells:  # <
            pass
    live = [
        it
        for it in cells
        if it  # <
    ]
    state = 1 if cell else 0  # <
    # if, in a comment
    return {True: "if"}[cell and cells or re.match("a", "a")]
""",
    "no-loops": """
def step(cells):
    for cell in cells:  # <
        while cell:  # <
            pass
    total = sum(
        cell
        for row in cells  # <
        for cell in row  # <
    )
    pairs = {(a, b) for a in cells for b in cells}  # <
    return list(map(step, filter(None, "for while")))
""",
    "short-methods": '''
def three_lines(
    cell,
):
    """A docstring
    of two lines."""
    a = 1

    # a comment
    b = 2
    return a + b

class Cell:
    @property
    def four_lines(self):  # <
        return (
            1,
            2,
        )

def a_picture():  # <
    return """
    #..
    ###
    """

def a_decorator_inside():  # <
    @cache
    def inner():
        return 1
    return inner

def one_line(): return 1
''',
    "tell-dont-ask": """
def next_generation(grid):
    def inner():
        return 1  # <
    return grid

class Cell:
    def is_alive(self):
        return False  # <

    def tell(self, listener):
        if listener:
            return
        return None
""",
}


@pytest.mark.parametrize("card", CARDS_FOR_CODE)
def test_the_lines_that_break_a_card_are_found_and_no_others(card, tmp_path):
    found = breaches(code_of({"life.py": SOURCES[card]}, tmp_path), card)

    assert [it.line for it in found] == marked(SOURCES[card])


@pytest.mark.parametrize("card", CARDS_FOR_CODE)
def test_tests_the_adapter_the_recorder_and_the_main_block_are_exempt(card, tmp_path):
    files = dict.fromkeys(["test_life.py", "adapter.py", "conftest.py"], SOURCES[card])
    files["life.py"] = 'if __name__ == "__main__":' + SOURCES[card].replace("\n", "\n    ")
    code = code_of(files, tmp_path)

    assert (breaches(code, card), code.unread) == ((), [])


@pytest.mark.parametrize("card", CARDS_FOR_CODE)
@pytest.mark.parametrize("on_plane", [False, True])
def test_an_untouched_starter_keeps_every_card(card, on_plane, tmp_path):
    assert breaches(code_of(starters.kata(on_plane, False), tmp_path), card) == ()


@pytest.mark.slow
@pytest.mark.parametrize(("imports", "lines"), [("import life", []), ("import math", [3])])
def test_a_function_among_the_tests_is_their_helper_only_if_they_test_other_code(
    imports, lines, tmp_path, plain_pytest
):
    tests = f"{imports}\ndef count(cells):\n    while cells: pass\ndef test_it(): pass"

    found = breaches(submission_of({"life.py": "", "test_life.py": tests}, tmp_path), "no-loops")

    assert [breach.line for breach in found] == lines
