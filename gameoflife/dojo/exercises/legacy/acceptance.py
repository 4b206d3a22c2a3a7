"""The finish line. Run it with `pytest acceptance.py`. You do not need to read or change it.

Each test is one promise of README.md. A failure says what a user would see, and not why.
"""

import io
import sys
from contextlib import redirect_stdout

import life_game
import pytest
from life_game import LifeGame

# Frames before and after one turn. A space starts a new row.
TURNS = [
    ("01 11", "11 11"),
    ("110 011 010", "111 001 011"),
    ("0110 0110 0000 0000", "0110 0110 0000 0000"),
    ("1101 0110 1011 0100", "1100 0000 1001 0110"),
    ("11111 01010 00100 10001 11011", "11011 10001 01110 10101 11011"),
]
WRAPPING_TURNS = [
    ("11100 00000 00000 00000 00000", "01000 01000 00000 00000 01000"),
    ("0001 0000 0000 1001", "1001 0000 0000 1001"),
]
# The frame is A to P. Around it is what a boundary shows there; a dot is a dead cell.
STRANGE_TURNS = [
    ("MPONMP DABCDA HEFGHE LIJKLI PMNOPM ADCBAD", "0011 1111 1000 0010", "0000 0000 1000 1001"),
    ("MPONMP DABCDA HEFGHE LIJKLI PMNOPM ADCBAD", "1010 0101 0100 1100", "1000 0101 0100 0100"),
    (".MNOP. .ABCD. .EFGH. .IJKL. .MNOP. ......", "1101 0001 0000 0101", "1101 0010 0010 0000"),
    (".MNOP. .ABCD. .EFGH. .IJKL. .MNOP. ......", "1001 0110 0110 1010", "1001 1001 1001 0010"),
    (".M.O.M DABCD. .EFGHE LIJKL. .MNOPM D.B.D.", "0000 0111 0011 0110", "0101 0101 1000 0111"),
    (".M.O.M DABCD. .EFGHE LIJKL. .MNOPM D.B.D.", "1100 1001 0000 1110", "1010 1100 1010 1110"),
    ("IFMGOP EABCDH KEFGHE JIJKLK .MNOPC BABP.H", "0110 1000 0001 1101", "0111 1111 1111 1101"),
    ("IFMGOP EABCDH KEFGHE JIJKLK .MNOPC BABP.H", "0010 1011 0000 0001", "0010 0110 0010 0001"),
]
BLINKER = "00000 00000 01110 00000 00000"


def test_one_turn_follows_the_rules():
    check_turns(LifeGame, TURNS)


def test_later_turns_follow_the_rules_too():
    for start in BLINKER, "000000 001000 000100 011100 000000 000000":
        game = LifeGame(frame(start))
        for number in range(1, 5):
            expected = turned(LifeGame(frame(picture(game.rows()))))
            if turned(game) != expected:
                broken(f"Turn {number} of a game that starts from {start} goes wrong.")


def test_a_turn_prints_nothing():
    if output_of(LifeGame(frame(BLINKER)).turn):
        broken("turn() prints something.")


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("000 010 000", "000 000 000"),
        ("0000 0110 0100 0000", "0000 0110 0110 0000"),
        (BLINKER, BLINKER),
        ("01110 10101 11011 11000 00000", "01110 10101 11011 11000 00000"),
    ],
)
def test_run_stops_when_the_game_is_over(start, end):
    game = LifeGame(frame(start))

    output_of(game.run, start)

    if picture(game.rows()) != end:
        broken(f"From {start}, run() should stop at {end}, not at {picture(game.rows())}.")


def test_run_shows_the_frame_after_each_turn():
    one_turn = output_of(LifeGame(frame("00000 00000 00100 00000 00000")).run)
    same_end = output_of(LifeGame(frame("00000 01000 00000 00000 00000")).run)
    two_turns = output_of(LifeGame(frame("00000 01000 00100 00010 00000")).run)

    if not 0 < len(one_turn) < len(two_turns):
        broken("run() does not show a frame for each turn.")
    if one_turn != same_end:
        broken("run() shows a frame from before a turn.")


def test_the_edges_can_wrap_round():
    if not hasattr(life_game, "wrapping_game"):
        broken("Job 4 is not done yet: life_game.py has no function wrapping_game(rows).")

    check_turns(life_game.wrapping_game, WRAPPING_TURNS)


def test_a_boundary_that_the_game_has_never_seen_works():
    if not hasattr(life_game, "game_with"):
        broken("Job 5 is not done yet: life_game.py has no function game_with(rows, boundary).")

    for drawing, before, after in STRANGE_TURNS:
        got = picture(turned(life_game.game_with(frame(before), DrawnBoundary(drawing))))
        if got != after:
            shown = drawing.replace(" ", "\n")
            broken(
                f"One turn from {before} should give {after}, but it gives {got}.\n"
                f"The frame is A to P, and this boundary shows around it:\n{shown}"
            )


class DrawnBoundary:
    def __init__(self, drawing):
        self._lines = drawing.split()

    def resolve(self, position):
        x, y = position
        letter = self._lines[x + 1][y + 1]
        return None if letter == "." else divmod("ABCDEFGHIJKLMNOP".index(letter), 4)


def check_turns(new_game, turns):
    """Each frame is tried four times, with a quarter turn in between."""
    for before, after in turns:
        for _ in range(4):
            got = picture(turned(new_game(frame(before))))
            if got != after:
                broken(f"One turn from {before} should give {after}, but it gives {got}.")
            before, after = rotated(before), rotated(after)


def output_of(action, start="a frame"):
    """What the action prints. One that would never end is stopped."""
    calls = 0

    def count_call(*details):
        nonlocal calls
        calls += 1
        if calls > 300_000:
            raise TimeoutError

    with redirect_stdout(io.StringIO()) as output:
        sys.setprofile(count_call)
        try:
            action()
            return output.getvalue()
        except TimeoutError:
            pass
        finally:
            sys.setprofile(None)
    broken(f"A game that starts from {start} never ends.")


def turned(game):
    output_of(game.turn)
    return game.rows()


def broken(symptom):
    pytest.fail(symptom, pytrace=False)


def frame(text):
    return [[int(digit) for digit in row] for row in text.split()]


def picture(rows):
    return " ".join("".join(str(int(cell)) for cell in row) for row in rows)


def rotated(text):
    return picture(zip(*frame(text)[::-1], strict=True))
