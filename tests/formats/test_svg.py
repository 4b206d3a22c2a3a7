import re
from xml.etree import ElementTree

import pytest

from gameoflife import World
from gameoflife.formats import FormatError, dumps, loads

from support.pictures import cells, grid


def panels(svg):
    """The caption and the live cells of each generation in a drawing."""
    return [
        (
            group.findtext("{*}text"),
            {
                (int(y), int(x))
                for x, y in re.findall(r"M(\d+) (\d+)", group.find("{*}path").get("d"))
            },
        )
        for group in ElementTree.fromstring(svg).iterfind("{*}g")
    ]


def test_a_drawing_has_a_square_for_each_live_cell():
    assert panels(dumps(grid("..* *.."), "svg")) == [(None, cells("..* *.."))]


def test_the_plane_is_drawn_with_a_margin():
    assert panels(dumps(World([(-50, 70)]), "svg")) == [(None, {(1, 1)})]


def test_a_strip_draws_numbered_generations_in_one_frame(cli):
    assert panels(cli("run blinker --every --to svg").out) == [
        ("0", cells("... *** ...", at=(1, 1))),
        ("1", cells(".*. .*. .*.", at=(1, 1))),
    ]


def test_a_strip_too_large_to_draw_is_refused_before_it_is_all_computed(cli):
    assert "over the limit" in cli("run glider --every -g 999999999 --to svg").refusal()


def test_saving_a_drawing_needs_no_warning(cli):
    assert cli("run glider --rule B36/S23 --to svg -o glider.svg") == (0, "", "")


@pytest.mark.parametrize("format", [None, "svg"])
def test_a_drawing_is_not_read(format):
    with pytest.raises(FormatError, match=r"(?i)svg .*cannot be read"):
        loads(dumps(grid("*"), "svg"), format)
