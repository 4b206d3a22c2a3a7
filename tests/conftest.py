import io
import pkgutil
import shlex
import shutil
from importlib import import_module

import pytest

import gameoflife.cli
from gameoflife import Torus, World
from gameoflife.cli import main
from gameoflife.dojo.check.questions.grid import Grid

from support.commands import Outcome
from support.documents import MODEL
from support.pictures import grid, side_by_side
from support.web import serving


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path, plain_pytest):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main([*shlex.split(line), *map(str, more)])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def plain_pytest(monkeypatch):
    """A learner's pytest, in a process of its own, gets none of our settings or plugins."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)


@pytest.fixture
def without_pytest(monkeypatch):
    monkeypatch.setattr("gameoflife.dojo.submission.suite.find_spec", lambda name: None)


@pytest.fixture
def six_faults(monkeypatch):
    """A quick score, for a test in which the number of faults does not matter.

    It uses one host. For so few faults, starting a second would save no time.
    """
    monkeypatch.setattr("gameoflife.dojo.mutation.faults.MOST_FAULTS", 6)
    monkeypatch.setattr("gameoflife.dojo.process.pool._MOST_HOSTS", 1)


@pytest.fixture
def twenty_faults(monkeypatch, six_faults):
    """For a test that needs faults of several kinds, or on many lines."""
    monkeypatch.setattr("gameoflife.dojo.mutation.faults.MOST_FAULTS", 20)


@pytest.fixture
def few_grids(monkeypatch):
    """A quick verdict, for a test whose solutions are right, or wrong on most grids."""
    whole_survey = Grid.survey

    def survey(question):
        games = whole_survey(question)
        return [game for at, game in enumerate(games) if at % 16 == 0 or game.generation > 1]

    monkeypatch.setattr(Grid, "survey", survey)


@pytest.fixture(scope="session")
def commands_imported():
    """pytester forgets a module that its test imports. Its classes would then exist twice."""
    for command in pkgutil.iter_modules(gameoflife.cli.__path__):
        import_module(f"gameoflife.cli.{command.name}")


@pytest.fixture
def run_pytest(commands_imported, pytester, monkeypatch, plain_pytest):
    """Runs plain pytest on a learner's folder, without this project's settings."""
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    quick = ["--tb=short", "-pno:cacheprovider", "-pno:unraisableexception"]
    return lambda *arguments: pytester.runpytest_inprocess(*arguments, *quick)


@pytest.fixture
def server():
    """A blinker on a small torus, served on a free port."""
    with serving(grid("....... ....... ..***.. ....... .......", Torus)) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        # The first is twice as quick. With neither on the PATH, Playwright looks for its own.
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=chromium)


def pytest_collection_modifyitems(items):
    """Run the model's tests first, in the order in which they read as a specification."""
    rank = {f"test_{name}": number for number, name in enumerate(MODEL)}
    items.sort(key=lambda item: rank.get(item.path.stem, len(rank)))
    items.sort(key=lambda item: item.path.parent.name != "model")


def pytest_assertrepr_compare(op, left, right):
    """When `assert actual == expected` fails on two worlds, draw them."""
    if op == "==" and isinstance(left, World) and isinstance(right, World):
        return ["two worlds that differ", *side_by_side(left, right)]
    return None


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if a test is skipped")


def pytest_sessionfinish(session):
    if session.config.getoption("--no-skips"):
        reporter = session.config.pluginmanager.getplugin("terminalreporter")
        if reporter.stats.get("skipped"):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
