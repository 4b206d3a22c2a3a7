"""The customer."""

import json
import re
from pathlib import Path
from textwrap import dedent

import pytest

from gameoflife.dojo.kata.requirements import REQUIREMENTS

from support.code import marked
from support.commands import in_one_line
from support.documents import module_from
from support.kata import FLAG, FOUR_PARTS, ONE_PART, THREE_PARTS, TWO_PARTS, with_functions
from support.oracle import next_rows, pad_by_repeating, pad_by_wrapping, pad_with_zeros
from support.solutions import PAIRS, write_files

SECRETS = {2: "torus", 3: "mirror", 4: "boundary|next_with", 5: "strategy|pattern"}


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


def test_the_boundary_in_the_last_requirement_gives_its_example():
    boundary = module_from(dedent(REQUIREMENTS[4].text.split("\n\n")[-1])).OneWay()
    given, expected = sides_of(REQUIREMENTS[4].example)

    assert module_from(FOUR_PARTS).next_with(given, boundary) == expected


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


@pytest.mark.slow
def test_after_part_4_it_names_the_pattern_and_points_to_the_model(ask):
    out = in_one_line(ask(FOUR_PARTS))

    assert "I found no switch" in out
    assert "This is the Strategy pattern." in out
    assert out.endswith("gameoflife start ../model --step done --coach")


@pytest.mark.slow
def test_it_asks_whether_the_others_could_call_part_4_only_until_they_do(ask, cli):
    cli("start . --step done")
    ours, theirs = in_one_line(cli("next")), in_one_line(ask(FOUR_PARTS))

    assert ["other parts call next_with" in out for out in (ours, theirs)] == [False, True]
    assert ours.count("?") == theirs.count("?") == 1


@pytest.mark.slow
def test_it_says_what_the_design_does_about_edges(ask):
    facts = ask(FLAG.replace("  # <", "")).out.split("\n\n")[1]

    assert facts.splitlines() == [
        "Functions used by parts 1 and 2: lives, step, look.",
        "1 switch, where a condition asks which edge this is:",
        "  life.py:29  look: if wraps:",
        "  A switch is no mistake. What does each edge do in its own way?",
    ]


@pytest.mark.slow
def test_if_nothing_is_shared_the_step_has_been_copied(ask):
    life = "from one import next_generation\nfrom two import next_on_torus"

    assert "has been copied" in in_one_line(ask(life, one=ONE_PART, two=TWO_PARTS))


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
def test_code_that_it_cannot_see_gets_no_all_clear(ask):
    hidden = f"exec({FLAG!r})\nnext_generation, next_on_torus"

    out, data = in_one_line(ask(hidden)), json.loads(ask(hidden, "--json").out)

    assert "I cannot tell where all the switches are" in out
    assert not re.search("no switch|copied", out)
    assert (data["switches"], data["shared"]) == (None, None)


@pytest.mark.slow
def test_it_says_when_a_new_part_may_have_broken_an_old_one(ask):
    outcome = ask(with_functions("wrap", "wrap"))

    assert outcome.status == 1
    assert "If part 1 was right before, your work on part 2 broke it." in in_one_line(outcome)
    assert secrets_in(outcome.out) == {2}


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
def test_a_hang_is_named_and_costs_no_other_part_its_verdict(ask):
    out = in_one_line(ask(ONE_PART + "def next_on_torus(grid):\n    while True: pass"))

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
