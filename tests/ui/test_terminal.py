import io

import pytest

from gameoflife import World
from gameoflife.ui.simulation import Simulation, Start
from gameoflife.ui.terminal import TerminalView

from support.pictures import grid


class Terminal(io.TextIOWrapper):
    def __init__(self, encoding="utf-8"):
        super().__init__(io.BytesIO(), encoding, newline="")

    def isatty(self):
        return True

    @property
    def text(self):
        self.flush()
        return self.buffer.getvalue().decode(self.encoding)


@pytest.fixture(autouse=True)
def _a_small_capable_terminal(monkeypatch):
    for name, value in {"COLUMNS": "70", "LINES": "8", "TERM": "xterm", "NO_COLOR": ""}.items():
        monkeypatch.setenv(name, value)


def shown(world, terminal):
    simulation = Simulation(Start("mine", world))
    with TerminalView(simulation, terminal):
        simulation.show(simulation.now._replace(generation=1))
    return terminal.text


def test_each_frame_overwrites_the_last_without_clearing_the_screen():
    text = shown(grid("*."), Terminal())

    assert text.count("\x1b[H") == 2
    assert "\x1b[2J" not in text
    assert "\x1b[32m██\x1b[0m" in text


def test_the_terminal_is_restored_after_an_interruption_and_the_last_frame_stays():
    terminal = Terminal()

    with (
        pytest.raises(KeyboardInterrupt),
        TerminalView(Simulation(Start("mine", grid("*."))), terminal),
    ):
        raise KeyboardInterrupt

    assert "Generation 0" in terminal.text.split("\x1b[?25h\x1b[?1049l")[1]


def test_no_color_is_honoured(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")

    assert "██· \x1b[K" in shown(grid("*."), Terminal())


@pytest.mark.parametrize(("encoding", "term"), [("ascii", "xterm"), ("utf-8", "dumb")])
def test_a_console_without_unicode_or_escape_codes_gets_plain_frames(encoding, term, monkeypatch):
    monkeypatch.setenv("TERM", term)

    text = shown(grid("*."), Terminal(encoding))

    assert text == "Generation 0, population 1\n*.\n\nGeneration 1, population 1\n*.\n\n"


def test_a_large_world_shows_what_fits_and_says_so():
    lines = shown(World([(0, 0), (500, 500)]), Terminal("ascii")).split("\n\n")[0].splitlines()

    assert lines[0] == "Generation 0, population 2 (1 in view)"
    assert [len(line) for line in lines[1:]] == [69] * 5


@pytest.mark.parametrize("answer", [True, False])
def test_without_term_the_console_itself_is_asked(monkeypatch, answer):
    monkeypatch.delenv("TERM")
    monkeypatch.setattr(
        "gameoflife.ui.terminal._windows_console_takes_escape_codes", lambda _: answer
    )

    assert ("\x1b[H" in shown(grid("*."), Terminal())) == answer
