import pytest

from gameoflife import World


@pytest.fixture
def steps(monkeypatch):
    """The worlds that the model has been asked to step."""
    stepped, step = [], World.step
    monkeypatch.setattr(World, "step", lambda world: stepped.append(world) or step(world))
    return stepped


@pytest.mark.parametrize(
    "job", ["glider -g 5 --every --to rle", "random --seed 1 --size 6x7 -g 9 --boundary klein"]
)
def test_both_engines_give_the_same_bytes(cli, job):
    by_model = cli(f"run {job} --engine model")

    assert by_model.out
    assert cli(f"run {job} --engine bitboard") == by_model


@pytest.mark.parametrize(
    ("job", "count"),
    [
        ("glider -g 4", 4),
        ("glider -g 4 --every", 4),
        ("glider -g 4 --engine bitboard", 0),
        ("glider -g 1000", 0),
        ("glider --size 200x200", 0),
    ],
)
def test_small_jobs_go_through_the_model_and_large_ones_do_not(cli, steps, job, count):
    assert cli(f"run {job}").status == 0
    assert len(steps) == count


@pytest.mark.parametrize(
    ("line", "uses_model"),
    [
        ("fate blinker", True),
        ("fate blinker --size 200x200", False),
        ("play blinker -g 1 --fps 1000 --size 24x40", True),
        ("play blinker -g 1 --fps 1000 --size 200x200", False),
    ],
)
def test_the_other_commands_choose_in_the_same_way(cli, steps, line, uses_model):
    assert cli(line).status == 0
    assert bool(steps) == uses_model


@pytest.mark.slow
def test_a_job_that_grows_large_leaves_the_model(cli, steps):
    assert cli("run r-pentomino --rule B1357/S1357 -g 200 --to rle").status == 0
    assert 0 < len(steps) < 30


def test_the_model_can_be_forced(cli, steps, monkeypatch):
    monkeypatch.setattr("gameoflife.bitboard.engine.SMALL_JOB", 0)

    assert cli("run glider -g 4 --engine model").status == 0
    assert len(steps) == 4


def test_a_long_run_shows_progress_on_a_terminal_and_wipes_it(cli, monkeypatch):
    monkeypatch.setattr("gameoflife.cli.run.TICK", -1)
    assert cli("run block -g 2 --engine model").err == ""

    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert (
        cli("run block -g 2 --engine model").err
        == "\rGeneration 1 of 2\r\rGeneration 2 of 2\r\r" + " " * 17 + "\r"
    )
