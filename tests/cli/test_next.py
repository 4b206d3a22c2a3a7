"""The customer."""

import json
import re
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest

from gameoflife import DeadEdge, Rule
from gameoflife.dojo.kata.requirements import REQUESTS, REQUIREMENTS
from gameoflife.formats import to_rows

from support.code import marked
from support.commands import in_one_line
from support.documents import module_from
from support.kata import (
    BOUNDARIES,
    FLAG,
    FOUR_PARTS,
    ONE_PART,
    ONE_STEP,
    PART_6,
    PASTED_PART_5,
    RULE,
    SIX_PARTS,
    THREE_PARTS,
    TWO_PARTS,
    copies,
    loop,
    with_functions,
)
from support.oracle import as_world, next_rows, pad_by_repeating, pad_by_wrapping, pad_with_zeros
from support.records import Pair
from support.solutions import PAIRS, write_files

pytestmark = pytest.mark.usefixtures("few_grids")

SECRETS = {
    2: "torus",
    3: "mirror",
    4: "boundary|next_with",
    5: "strategy|pattern|highlife",
    6: "neighbourhood|next_by_rule",
    7: "(?-i:World)",
}


@pytest.fixture
def ask(cli):
    def run(life, flags="", **others):
        write_files({f"{name}.py": text for name, text in {"life": life, **others}.items()})
        return cli(f"next {flags}")

    return run


def secrets_in(text):
    return {number for number, words in SECRETS.items() if re.search(words, text, re.IGNORECASE)}


def sides_of(example):
    lines = [line.split("->") for line in example.splitlines()]
    return [[[*map(int, line[side].split())] for line in lines] for side in (0, 1)]


def pad_below_by_wrapping(rows):
    return [*pad_with_zeros(rows)[:-1], [0, *rows[0], 0]]


@pytest.mark.parametrize(
    ("number", "pad"),
    [(1, pad_with_zeros), (2, pad_by_wrapping), (3, pad_by_repeating), (4, pad_below_by_wrapping)],
)
def test_the_example_of_each_requirement_is_true(number, pad):
    given, expected = sides_of(REQUIREMENTS[number].example)

    assert next_rows(given, pad) == expected


def test_the_boundary_in_part_4_gives_its_example():
    boundary = module_from(dedent(REQUIREMENTS[4].text.split("\n\n")[-1])).OneWay()
    given, expected = sides_of(REQUIREMENTS[4].example)

    assert module_from(FOUR_PARTS).next_with(given, boundary) == expected


def test_the_example_of_part_5_is_true_and_differs_from_conways_rule():
    given, expected = sides_of(REQUIREMENTS[5].example)

    highlife = replace(as_world(given), rule=Rule.parse("B36/S23"))

    assert to_rows(highlife.step()) == expected != next_rows(given)


def test_the_rule_in_part_6_gives_its_example():
    rule = module_from(dedent(REQUIREMENTS[6].text.split("\n\n")[-1])).Falling()
    given, expected = sides_of(REQUIREMENTS[6].example)

    assert module_from(SIX_PARTS).next_by_rule(given, DeadEdge(rows=3, columns=4), rule) == expected


@pytest.mark.parametrize("flags", ["", "--unittest"])
def test_the_starter_gives_away_no_later_part(cli, flags):
    cli(f"start . {flags}")

    assert secrets_in("".join(file.read_text("utf-8") for file in Path().iterdir())) == set()


@pytest.mark.parametrize(
    ("files", "cause"),
    [({}, "there is no life.py here"), ({"life.py": "x = 1"}, "has no function next_generation")],
)
def test_without_a_kata_it_says_how_to_start_one(cli, files, cause):
    write_files(files)

    refusal = cli("next").refusal()

    assert cause in refusal
    assert "gameoflife start DIR" in refusal


def test_a_file_that_python_cannot_read_is_not_said_to_lack_the_function(cli):
    Path("life.py").write_text(ONE_PART, "utf-16")

    assert "I cannot read life.py" in cli("next").refusal()


@pytest.mark.slow
def test_in_a_new_starter_it_shows_one_small_grid_and_changes_nothing(cli):
    cli("start .")
    before = sorted(Path().rglob("*"))

    status, out, _ = cli("next")

    assert (status, sorted(Path().rglob("*"))) == (1, before)
    assert out.startswith("Part 1, next_generation, is wrong.\n\nWrong: on this 3x3 grid,")
    assert out.endswith("is still the starter's stub. It returns what it is given.\n")
    assert secrets_in(out) == set()


@pytest.mark.slow
@pytest.mark.parametrize(("life", "number"), [(ONE_PART, 2), (TWO_PARTS, 3), (THREE_PARTS, 4)])
def test_it_tells_the_next_requirement_and_no_later_one(ask, life, number):
    status, out, _ = ask(life)

    assert status == 0
    assert REQUIREMENTS[number].example in out
    assert "guess: which of your functions will have to change?" in out
    assert max(secrets_in(out)) == number
    assert (out.count("check-tests"), "switch" in out) == (1, False)


@pytest.mark.slow
def test_one_step_for_four_parts_is_praised_then_named_and_then_comes_our_answer(ask):
    out = in_one_line(ask(ONE_STEP))

    in_order = ["One step serves all four", "Strategy pattern", "--step done", "next_in_highlife"]
    assert sorted(in_order, key=out.index) == in_order
    assert max(secrets_in(out)) == 5
    assert "switch" not in out


CHOOSES_A_BOUNDARY = """
def advance(grid, kind):
    return next_with(grid, Torus(grid) if kind == "torus" else Dead(grid))

def next_generation(grid): return advance(grid, "dead")
def next_on_torus(grid): return advance(grid, "torus")
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("life", "fact"),
    [
        (copies(), "next_in_mirror and next_with each have a loop over the whole grid."),
        (ONE_STEP + CHOOSES_A_BOUNDARY, "You have 1 switch:"),
    ],
    ids=["copies", "a-switch"],
)
def test_until_then_it_says_why_and_has_one_more_request(ask, life, fact):
    outcome = ask(life)

    out = in_one_line(outcome)
    assert outcome.status == 0
    assert fact in out
    assert ("You have one step already." in out) == ("switch" in fact)
    assert ("most alike" in out) == ("loop" in fact)
    assert "Make your three edges into boundaries like mine" in out
    assert max(secrets_in(out)) == 4
    assert not re.search("Strategy|--step done", out)


NUMPY_PADDING = """
import numpy

def step(padded):
    inner = padded[1:-1, 1:-1]
    ways = [(j, i) for j in (-1, 0, 1) for i in (-1, 0, 1) if j or i]
    count = sum(numpy.roll(padded, way, (0, 1)) for way in ways)[1:-1, 1:-1]
    return ((count | inner) == 3).astype(int).tolist()

def next_generation(grid): return step(numpy.pad(grid, 1))
def next_on_torus(grid): return step(numpy.pad(grid, 1, "wrap"))
def next_in_mirror(grid): return step(numpy.pad(grid, 1, "edge"))

def next_with(grid, boundary):
    padded = numpy.pad(grid, 1)
    for y, x in numpy.ndindex(padded.shape):
        place = boundary.resolve((y - 1, x - 1))
        padded[y, x] = grid[place[0]][place[1]] if place else 0
    return step(padded)
"""


@pytest.mark.slow
def test_a_shared_step_that_only_part_4_pads_by_asking_gets_the_request_and_no_copies(ask):
    out = in_one_line(ask(NUMPY_PADDING))

    assert "parts 1, 2 and 3 never ran it: life.py:17 next_with: place = boundary.resolve" in out
    assert "One more request" in out
    assert not re.search("copi|each have|switch", out)


def test_the_boundary_in_the_request_makes_a_right_part_1():
    code = dedent("\n\n".join(REQUESTS[4].split("\n\n")[2:-1]))
    given, expected = sides_of(REQUIREMENTS[1].example)

    assert module_from(ONE_STEP + code).next_generation(given) == expected


@pytest.mark.slow
def test_a_pasted_part_5_is_shown_but_part_6_comes_all_the_same(ask):
    out = in_one_line(ask(ONE_STEP + PASTED_PART_5))

    assert "next_with and next_in_highlife each have a loop" in out
    assert "Add next_by_rule(grid, boundary, rule)" in out
    assert max(secrets_in(out)) == 6


@pytest.mark.slow
def test_after_part_6_the_request_is_about_the_rules(ask):
    out = in_one_line(ask(ONE_STEP + PASTED_PART_5 + PART_6))

    assert "to the rule. Part 6 goes by this line, but parts 1, 2, 3, 4 and 5 never" in out
    assert "Make Conway's rule and HighLife into objects" in out
    assert max(secrets_in(out)) == 6


@pytest.mark.slow
def test_one_step_for_six_parts_ends_with_a_question_about_what_travels_together(ask):
    out = in_one_line(ask(SIX_PARTS))

    in_order = ["every edge and every rule", "travel together", "World", "--step done"]
    assert sorted(in_order, key=out.index) == in_order
    assert out.count("check-tests") == 1


@pytest.mark.slow
def test_in_doubt_there_is_no_praise_and_the_request_holds_nobody_back(ask):
    life = f"exec({copies()!r})\nnext_generation, next_on_torus, next_in_mirror, next_with"

    out, data = in_one_line(ask(life)), json.loads(ask(life, "--json").out)

    doubt = "I cannot tell if one step serves all the parts: it asks in code that I cannot see."
    assert doubt in out
    assert "Does it? If it does not: One more request" in out
    assert "next_in_highlife" in out
    assert not re.search("One step serves|switch", out)
    assert (data["one_step"], data["switches"], data["shared"]) == (None, None, None)
    assert doubt in data["notes"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("life", "parts", "one_step"),
    [(THREE_PARTS, 4, None), (copies(), 4, False), (ONE_STEP, 4, True), (SIX_PARTS, 6, True)],
    ids=["three", "copies", "four", "six"],
)
def test_as_json_it_says_if_there_is_one_step(ask, life, parts, one_step):
    data = json.loads(ask(life, "--json").out)

    assert (len(data["parts"]), data["one_step"]) == (parts, one_step)


@pytest.mark.slow
def test_it_says_what_the_latest_part_cost_and_what_a_switch_is(cli):
    flag = FLAG.replace("  # <", "")
    pair = Pair().write(life=ONE_PART).run("a.").run("a.")
    pair.write(life=flag.replace("True", "False")).run("a. bF").write(life=flag).run("a. b.")

    assert cli("next").out.split("\n\n")[1:3] == [
        "Part 2 came between run 2 and run 4 of your tests. Old functions that were\n"
        "  changed or removed in that time: look, next_generation. New functions:\n"
        "  next_on_torus.",
        "A switch is a condition that asks which edge this is. You have 1 switch:\n"
        "  life.py:29  look: if wraps:",
    ]


@pytest.mark.slow
def test_as_json_it_gives_four_verdicts_the_switches_and_what_is_shared(ask):
    status, out, _ = ask(FLAG + "def next_with(grid, boundary): pass", "--json")

    data = json.loads(out)
    assert status == 1
    assert data["parts"] == [
        {"number": 1, "verdict": "right"},
        {"number": 2, "verdict": "right"},
        {"number": 3, "verdict": "missing"},
        {"number": 4, "verdict": "no answer"},
    ]
    assert data["switches"] == [{"file": "life.py", "line": marked(FLAG)[0], "function": "look"}]
    assert data["shared"] == ["lives", "step", "look"]


@pytest.mark.slow
def test_a_part_that_is_wrong_again_gets_its_example_and_no_cause(ask):
    outcome = ask(with_functions("wrap", "wrap"))

    assert outcome.status == 1
    assert outcome.out.split("\n\n")[1].startswith("Wrong: on this 3x3 grid, life.py:next_gen")


@pytest.mark.slow
def test_the_boundary_is_not_drawn_for_a_cell_that_sees_no_edge(ask):
    in_the_middle = "lives(cell, count) if 0 in (y, x, len(grid) - y - 1, len(row) - x - 1) else 0"

    out = ask(BOUNDARIES + RULE + loop("next_with(grid, boundary)", lives=in_the_middle)).out

    assert "the cell at row 1, column 1 " in out
    assert "resolve gives" not in out


@pytest.mark.slow
def test_a_failure_of_part_4_draws_what_the_boundary_shows(ask):
    out = ask(THREE_PARTS + "def next_with(grid, boundary): return step(grid, dead)").out

    drawing = out.partition("this boundary's resolve gives:\n")[2].split("\n\n")[0]
    assert [len(re.findall(r"(\(\d, \d\)|None) +[*.]", row)) for row in drawing.split("\n")] == [
        3
    ] * 3


@pytest.mark.slow
def test_an_unfinished_part_is_told_its_requirement_again(ask):
    out = in_one_line(ask(ONE_PART + "def next_on_torus(grid): pass"))

    assert "No answer: life.py:next_on_torus returns nothing" in out
    assert "Beyond each edge lies the opposite side." in out


@pytest.mark.slow
def test_an_earlier_part_that_crashes_is_not_asked_for_anew(ask):
    out = in_one_line(ask(SIX_PARTS.replace("Rule([3]))", "Rule)")))

    assert "No answer: life.py:next_generation crashes with TypeError" in out
    assert "Write next_generation(grid)" not in out


@pytest.mark.slow
def test_a_hang_is_named_and_costs_no_other_part_its_verdict(ask):
    out = in_one_line(ask(ONE_PART + "def next_on_torus(grid):\n    import time; time.sleep(600)"))

    assert out.startswith("Part 1, next_generation, is right. Part 2, next_on_torus, gives no")
    assert "does not finish within 5 s" in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("life", "status"),
    [(None, 1), (PAIRS.replace("step", "next_generation"), 0)],
    ids=["new", "done"],
)
def test_the_plane_has_no_further_parts(cli, life, status):
    cli("start . --plane")
    write_files({"life.py": life} if life else {})

    outcome = cli("next")

    assert outcome.status == status
    assert "It has no further parts." in outcome.out
    assert secrets_in(outcome.out) == set()


@pytest.mark.slow
def test_of_the_plane_it_does_not_say_that_no_function_runs(cli):
    cli("start . --plane")
    write_files({"life.py": PAIRS.replace("step", "next_generation")})

    assert json.loads(cli("next --json").out)["shared"] is None
