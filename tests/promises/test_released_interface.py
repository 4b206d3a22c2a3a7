"""A program written against a release keeps working. Add to these lists, but remove nothing."""

import inspect
import json
import pkgutil
from importlib import import_module
from pathlib import Path

import pytest

from support.web import ask

EXPORTS = {
    "gameoflife": "CONWAY Boundary Bounded Cell DeadEdge KleinBottle Mirror Neighbourhood Position "
    "Rule SidewaysKleinBottle Torus Unbounded World",
    "gameoflife.bitboard": "advance",
    "gameoflife.catalogue": "pattern",
    "gameoflife.cli": "main",
    "gameoflife.fate": "Fate fate",
    "gameoflife.formats": "FormatError dumps from_rows loads show to_rows",
}

# The parameters of each call, in order. One that may be left out ends in "?".
CALLS = {
    "cell:Cell.__bool__": "self",
    "position:Position": "row column",
    "position:Position.neighbours": "self",
    "neighbourhood:Neighbourhood": "centre neighbours",
    "neighbourhood:Neighbourhood.live_neighbours.fget": "self",
    "rule:Rule": "birth survival",
    "rule:Rule.parse": "text",
    "rule:CONWAY.next_cell": "neighbourhood",
    "boundary:Boundary.resolve": "self position",
    "boundary:Boundary.places": "self live",
    "boundary:Unbounded": "",
    "boundary:Bounded": "rows columns",
    "boundary:DeadEdge": "rows columns",
    "boundary:Torus": "rows columns",
    "boundary:KleinBottle": "rows columns",
    "boundary:SidewaysKleinBottle": "rows columns",
    "boundary:Mirror": "rows columns",
    "world:World": "live boundary? rule?",
    "world:World.population.fget": "self",
    "world:World.cell_at": "self position",
    "world:World.neighbourhood": "self position",
    "world:World.with_cell": "self position cell",
    "world:World.step": "self",
    "world:World.generations": "self",
    "bitboard:advance": "world generations",
    "fate:Fate": "kind generation period displacement",
    "fate:fate": "world limit?",
    "formats:FormatError": "cause line?",
    "formats:dumps": "world format",
    "formats:loads": "text format?",
    "formats:from_rows": "rows",
    "formats:to_rows": "world",
    "formats:show": "world generations?",
    "catalogue:pattern": "name",
    "cli:main": "arguments?",
}

SOURCE_FLAGS = "--from --boundary --size --rule --seed --density"
CHECK_FLAGS = "--form --boundary --rule --size --timeout"
FLAGS = {
    "": "--version run fate play serve patterns start next record debrief check check-tests grade",
    "run": f"-g --generations --every --to -o --output --engine {SOURCE_FLAGS}",
    "fate": f"--limit {SOURCE_FLAGS}",
    "play": f"--fps -g --generations {SOURCE_FLAGS}",
    "serve": f"--port --no-browser --solution --form --timeout {SOURCE_FLAGS}",
    "start": "--unittest --plane --legacy --step --coach",
    "debrief": "--boundary --rule --size --form --timeout --card --json -o --output",
    "next": "--json",
    "check": f"--json {CHECK_FLAGS}",
    "check-tests": f"--json {CHECK_FLAGS}",
    "grade": f"-o --output --reports {CHECK_FLAGS}",
}

CHOICES = {
    "run block --boundary": "dead torus klein sideways-klein mirror unbounded",
    "run block --rule": "life highlife seeds day-and-night maze replicator B36/S23",
    "run block --to": "cells kata life106 matrix picture rle svg",
    "run block --engine": "model bitboard",
    "run": "block beehive blinker toad beacon pulsar pentadecathlon glider lwss r-pentomino "
    "diehard acorn gosper-gun random",
}

# Each request to the page's server, and a part of its answer. The world is a blinker on 5x7.
ACTIONS = [
    ({"do": "step"}, {"generation": 1, "live": [[1, 3], [2, 3], [3, 3]], "canGoBack": True}),
    ({"do": "back"}, {"generation": 0, "canGoBack": False, "showsAll": True, "loss": None}),
    ({"do": "clear"}, {"population": 0, "version": 1}),
    ({"do": "randomise"}, {"generation": 0, "rows": 5, "columns": 7}),
    ({"do": "pattern", "name": "block"}, {"live": [[1, 2], [1, 3], [2, 2], [2, 3]]}),
    ({"do": "boundary", "name": "dead", "size": ""}, {"boundary": "dead", "size": "5x7"}),
    ({"do": "boundary", "name": "torus", "size": "1x3"}, {"live": [[0, 0], [0, 1], [0, 2]]}),
    ({"do": "rule", "name": "highlife"}, {"rule": "B36/S23"}),
    ({"do": "toggle", "cell": [2, 3]}, {"live": [[2, 2], [2, 4]]}),
    ({"do": "draw", "cells": [[2, 2], [2, 3]], "alive": False}, {"live": [[2, 4]]}),
    ({"do": "pan", "by": [0, 1]}, {"following": False}),
    ({"do": "follow", "on": True}, {"following": True}),
    ({"do": "again"}, {"generation": 0, "population": 3}),
    ({"do": "zoom", "closer": True, "at": None}, {"rows": 3, "columns": 4}),
    ({"do": "fit"}, {"rows": 5, "columns": 7}),
    ({"do": "play", "on": True}, {"playing": True}),
    ({"do": "tick", "after": 0}, {"playing": False, "generation": 0}),
    ({"do": "speed", "to": 20}, {"speed": 20}),
    ({"do": "stop-when-wrong", "on": False}, {"stopsWhenWrong": False}),
]


@pytest.mark.parametrize("module", EXPORTS)
def test_a_released_name_is_still_exported(module):
    assert set(EXPORTS[module].split()) <= set(import_module(module).__all__)


@pytest.mark.parametrize("name", CALLS)
def test_a_released_call_takes_the_same_arguments_and_needs_no_more(name):
    released = CALLS[name].split()
    parameters = inspect.signature(pkgutil.resolve_name(f"gameoflife.{name}")).parameters.values()
    now = [each.name if each.default is each.empty else each.name + "?" for each in parameters]

    assert now[: len(released)] == released
    assert all(added.endswith("?") for added in now[len(released) :])


@pytest.mark.parametrize("command", FLAGS)
def test_a_released_flag_is_still_offered(cli, command):
    words = cli(f"{command} --help").out.replace(",", " ").split()

    assert set(FLAGS[command].split()) <= set(words)


@pytest.mark.parametrize("line", CHOICES)
def test_a_released_choice_is_still_taken(cli, line):
    refused = [choice for choice in CHOICES[line].split() if cli(line, choice).status != 0]

    assert refused == []


@pytest.mark.slow
def test_check_still_ends_with_1_for_a_wrong_solution_and_2_for_a_missing_one(cli):
    Path("life.py").write_text("def step(grid): return grid", "utf-8")

    assert cli("check life.py:step").status == 1
    assert cli("check life.py:tick").status == 2


@pytest.mark.parametrize(("action", "expected"), ACTIONS, ids=str)
def test_a_released_request_of_the_page_gets_the_same_answer(server, action, expected):
    state = json.loads(ask(server, "POST", "/action", json.dumps(action))[1])
    state["live"].sort()

    assert state.items() >= expected.items()


@pytest.mark.parametrize(
    ("route", "part"),
    [
        ("/", "<title>Game of Life"),
        ("/page.css", "body"),
        ("/page.js", "onclick"),
        ("/choices", '"klein":"Klein bottle"'),
        ("/state", '"population":3'),
        ("/running", "false"),
        ("/cell?row=2&column=3", '{"at":[1,2],"place":[1,2],"alive":false}'),
        ("/world.rle", "rule = B3/S23:T7,5\n2$2b3o!"),
    ],
)
def test_a_released_route_still_answers(server, route, part):
    status, text = ask(server, "GET", route)

    assert status == 200
    assert part in text
