import pytest

from gameoflife import DeadEdge, KleinBottle, Mirror, Rule, SidewaysKleinBottle, Torus, World
from gameoflife.formats import FormatError, dumps, loads

from support.pictures import cells, grid

GLIDER = World(cells(".*. ..* ***"))


@pytest.mark.parametrize(
    "text",
    [
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "X=3,Y=3,RULE=b3/s23\nbo$2bo$3o!",
        "x = 3, y = 3, rule = Life\nbo$2bo$3o!",
        "x = 3, y = 3, rule = 23/3\nbo$2bo$3o!",
        "x = 0, y = 0\nbo$2bo$3o!",
        "x = 1, y = 1\nbo$2bo$3o!",
        "bo$2bo$3o!",
        "bo$2bo$3o",
        "bo$2bo$3o2!",
        ".A$2.x$yzo!",
        "bo $ 2b\n\no$3o! Text after the end is free: 5o$\n#r 2/2",
        "#N Look!\n  #C Indented\nx = 3, y = 3\nbo$\n#C Here too!\n2bo$3o!",
    ],
)
def test_a_glider_is_read_however_it_is_spelt(text):
    assert loads(text) == GLIDER


@pytest.mark.parametrize(
    ("text", "live"),
    [
        ("x = 2, y = 4\n2o3$bo!", [(0, 0), (0, 1), (3, 1)]),
        ("b2o$2o!", [(0, 1), (0, 2), (1, 0), (1, 1)]),
        ("2$3bo!", [(2, 3)]),
        ("1\n2bo!", [(0, 12)]),
        ("2o", [(0, 0), (0, 1)]),
        ("o!", [(0, 0)]),
        ("x = 0, y = 0\n!", []),
        ("#CXRLE Pos=-5,7 Gen=3\nx = 1, y = 1\no!", [(7, -5)]),
        ("o17000000$19000000bo!", [(0, 0), (17_000_000, 19_000_000)]),
    ],
)
def test_counts_and_offsets_place_the_cells(text, live):
    assert loads(text) == World(live)


@pytest.mark.parametrize("text", ["x = 1, y = 1, rule = B36/S23\no!", "#r 23/36\nx = 1, y = 1\no!"])
def test_the_rule_is_in_the_header_or_an_r_line(text):
    assert loads(text).rule == Rule([3, 6], [2, 3])


@pytest.mark.parametrize(
    ("suffix", "boundary"),
    [
        ("P5,4", DeadEdge(rows=4, columns=5)),
        ("T5,4", Torus(rows=4, columns=5)),
        ("t10", Torus(rows=10, columns=10)),
        ("K5*,4", KleinBottle(rows=4, columns=5)),
        ("K5,4*", SidewaysKleinBottle(rows=4, columns=5)),
        ("K5,4", SidewaysKleinBottle(rows=4, columns=5)),
    ],
)
def test_the_rules_suffix_gives_the_boundary_width_first(suffix, boundary):
    assert loads(f"x = 0, y = 0, rule = B3/S23:{suffix}\n!").boundary == boundary


@pytest.mark.parametrize(
    ("top", "place"),
    [
        ("x = 3, y = 1", (2, 2)),
        ("x = 7, y = 4", (0, 0)),
        ("x = 0, y = 0", (0, 0)),
        ("x = 8, y = 1", (0, 0)),
        ("#CXRLE Pos=-2,1\nx = 1, y = 1", (3, 1)),
    ],
)
def test_a_pattern_is_placed_on_a_finite_grid_as_golly_places_it(top, place):
    assert loads(f"{top}, rule = B3/S23:T7,4\no!").live == {place}


@pytest.mark.parametrize(
    "rule", ["B2-a/S12", "B2/S34H", "B2/S013V", "/2/3", "R5,C0,M1", "LifeHistory", "B9/S"]
)
def test_a_rule_that_is_not_life_like_is_refused_by_name(rule):
    with pytest.raises(FormatError, match=f"line 2: the rule '{rule}' is not"):
        loads(f"#C\nx = 1, y = 1, rule = {rule}\nB!")


@pytest.mark.parametrize("suffix", ["C9,9", "S9", "T30+5,20", "T0,7", "P7,0", "T4*,4", "K4*,4*"])
def test_gollys_other_grids_are_refused_by_name(suffix):
    with pytest.raises(FormatError) as refusal:
        loads(f"x = 1, y = 1, rule = B3/S23:{suffix}\no!")

    assert f"line 1: the grid ':{suffix}' is not supported" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x = 1, y = 1\no$\n2B!", "line 3: 'B' is not a cell of two-state RLE"),
        ("x = 1, y = 1\no0b!", "line 2: a run of length 0"),
        ("x = 1, z = 1\no!", "line 1: expected a header like"),
        ("#CXRLE Pos=1\no!", "line 1: expected Pos=x,y"),
        ("x = 2, y = 1, rule = B3/S23:T2,1\n3o!", "line 1: the cells do not fit"),
        ("x = 1, y = 1, rule = B0/S\no!", "B0/S needs a finite boundary"),
    ],
)
def test_broken_rle_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        loads(text)


def test_rle_is_written_with_runs_and_without_trailing_dead_cells():
    assert dumps(GLIDER, "rle") == "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def test_a_position_on_the_plane_is_written_as_a_comment():
    assert dumps(World([(7, -5)]), "rle") == "#CXRLE Pos=-5,7\nx = 1, y = 1, rule = B3/S23\no!\n"


def test_a_finite_world_is_written_with_its_full_size():
    world = grid(".... .... .*..", KleinBottle, Rule.parse("B2/S"))

    assert dumps(world, "rle") == "x = 4, y = 3, rule = B2/S:K4*,3\n2$bo!\n"


def test_a_grid_that_rle_has_no_suffix_for_keeps_its_size_and_cells():
    assert loads(dumps(grid("... .*.", Mirror), "rle")) == grid("... .*.", DeadEdge)


def test_lines_are_at_most_70_characters_and_no_run_is_split():
    world = World([(0, 13 * n) for n in range(40)])

    assert dumps(world, "rle").splitlines()[1:] == [
        "o" + "12bo" * 17,
        "12bo" * 17,
        "12bo" * 5 + "!",
    ]
