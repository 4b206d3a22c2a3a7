"""The two pictures on the design page show real names, and the calls that a step really makes."""

import inspect
import re
import sys
from dataclasses import fields, is_dataclass
from xml.etree import ElementTree

import pytest

import gameoflife
from gameoflife import Boundary, Cell, Neighbourhood, Rule, Torus, World

from support.documents import DOCS
from support.pictures import grid

CLASSES, CORNER = (ElementTree.parse(DOCS / name) for name in ["classes.svg", "corner.svg"])
WORLD_OF_THE_CORNER = grid(".*.* .... ...*", Torus)


def groups(picture, style):
    return picture.findall(f".//{{*}}g[@class='{style}']")


def words(group, style):
    """The names in those texts of a group that have the style, without their arguments."""
    texts = " ".join(text.text for text in group.findall(f"{{*}}text[@class='{style}']"))
    return re.findall(r"\w+", re.sub(r"\(.*\)", "", texts))


def drawn_calls(picture):
    return [
        (arrow.get("data-from"), arrow.get("data-to"), method)
        for arrow in groups(picture, "call")
        for method in words(arrow, "code")
    ]


def class_running_in(frame):
    me = frame.f_locals.get("self")
    kinds = [World, Boundary, Neighbourhood, Rule]
    return next((kind.__name__ for kind in kinds if isinstance(me, kind)), None)


def calls_of_a_step():
    """Who asks whom for which public method, in the order in which each call first happens."""
    calls = []

    def watch(frame, event, _):
        asker, asked = class_running_in(frame.f_back), class_running_in(frame)
        method = frame.f_code.co_name
        is_public = method.isidentifier() and not method.startswith("_")
        if event == "call" and is_public and asker and asked and asker != asked:
            calls.append((asker, asked, method))

    sys.setprofile(watch)
    try:
        WORLD_OF_THE_CORNER.step()
    finally:
        sys.setprofile(None)
    return list(dict.fromkeys(calls))


@pytest.mark.parametrize(
    ("picture", "classes"),
    [
        (CLASSES, [World, Boundary, Neighbourhood, Rule, Cell]),
        (CORNER, [World, Boundary, Neighbourhood, Rule]),
    ],
    ids=["classes", "corner"],
)
def test_each_box_is_a_class_and_shows_only_names_that_it_has(picture, classes):
    for box, kind in zip(groups(picture, "box"), classes, strict=True):
        field_names = [field.name for field in fields(kind)] if is_dataclass(kind) else []

        assert words(box, "name") == [kind.__name__]
        assert set(words(box, "code")) <= {*dir(kind), *field_names}


def test_every_kind_of_boundary_is_drawn_below_its_base():
    drawn = {
        (tree.get("data-of"), kind)
        for tree in groups(CLASSES, "kinds")
        for kind in words(tree, "kind")
    }

    assert drawn == {
        (kind.__base__.__name__, name)
        for name, kind in inspect.getmembers(gameoflife, inspect.isclass)
        if issubclass(kind.__base__, Boundary)
    }


@pytest.mark.parametrize("picture", [CLASSES, CORNER], ids=["classes", "corner"])
def test_the_arrows_are_the_calls_of_a_step_in_their_order(picture):
    assert drawn_calls(picture) == calls_of_a_step()


def test_the_corner_gets_the_answers_that_are_drawn():
    world = WORLD_OF_THE_CORNER
    places, place, cell, count = (arrow.findall("{*}text")[1] for arrow in groups(CORNER, "call"))

    assert places.text == f"visit all {len(list(world.boundary.places(world.live)))}, from A to L"
    assert place.text == f"{tuple(world.boundary.resolve((-1, -1)))}, which is L"
    assert count.text == str(world.neighbourhood((0, 0)).live_neighbours)
    assert cell.text == f"{world.step().cell_at((0, 0))}: A is born"
