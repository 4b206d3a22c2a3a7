import pytest


@pytest.fixture
def pauses(monkeypatch):
    asked = []
    monkeypatch.setattr("time.sleep", asked.append)
    return asked


def test_piped_it_prints_plain_frames_and_ends_when_the_world_dies(cli, pauses):
    assert cli("play -", stdin="Generation 3:\n1 2\n**") == (
        0,
        "Generation 3, population 2\n**\n\nGeneration 4, population 0\n..\n\n",
        "gameoflife: the world has died out\n",
    )


def test_it_ends_when_the_world_comes_to_rest(cli, pauses):
    _, out, err = cli("play -", stdin="**\n*.")

    assert out.endswith("population 4\n**\n**\n\n")
    assert "come to rest" in err


def test_an_empty_grid_under_b0_has_not_died(cli, pauses):
    assert cli("play - --rule B0/S -g 3", stdin=".").out.count("Generation") == 4


def test_g_stops_an_oscillator_and_fps_sets_the_pace(cli, pauses, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)

    assert cli("play blinker -g 3 --fps 4").out.count("Generation") == 4
    assert pauses == [0.25, 0.25, 0.25]
