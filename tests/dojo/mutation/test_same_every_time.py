"""The same files get the same score, whatever random numbers and plug-ins the tests use."""

import pytest

from support.rule_kata import IMPORT, SOME, SOME_CAUGHT, SURVIVAL

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("six_faults")]

DRAWS = {
    "random, secrets": [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "secrets.randbits(64)",
    ],
    "numpy": ["numpy.random.rand()", "numpy.random.default_rng().random()"],
}


@pytest.mark.parametrize("libraries", DRAWS)
def test_each_run_with_a_fault_gets_the_same_random_numbers(report, tmp_path_factory, libraries):
    pytest.importorskip(libraries.split(",")[0], reason="this test needs NumPy")
    drawn = tmp_path_factory.mktemp("drawn")
    tests = f"""{IMPORT}import pathlib, {libraries}
def test_it():
    if not {SURVIVAL}:
        pathlib.Path({str(drawn)!r}, str(hash(({", ".join(DRAWS[libraries])})))).touch()
        assert False
"""
    assert SOME_CAUGHT in report(tests)
    assert len(list(drawn.iterdir())) == 1


@pytest.mark.parametrize("draw", ["random.random()", "numpy.random.rand()"])
@pytest.mark.parametrize("luck", ["< 0.5", "> 0.5"])
def test_a_test_that_needs_luck_gets_no_score(report, draw, luck):
    library = draw.partition(".")[0]
    pytest.importorskip(library, reason="this test needs NumPy")

    out = report(f"{IMPORT}import {library}\ndef test_luck(): assert {draw} {luck}")

    assert out.startswith("No score: test_life.py::test_luck fails in one run and passes in")


def test_a_plug_in_that_chooses_tests_is_off_but_its_flag_and_mark_are_known(report):
    names = ["pytest_randomly", "random_order", "testmon"]
    plug_in = """
def pytest_addoption(parser): parser.addoption(f"--{__name__}", action="store_true")
def pytest_collection_modifyitems(items): items.clear()
"""
    flags = " ".join(f"-p {name} --{name}" for name in names)
    files = {f"{name}.py": plug_in for name in names}
    files["pytest.ini"] = f"[pytest]\naddopts = {flags} --strict-markers"
    tests = f"import pytest\npytestmark = pytest.mark.random_order\n{SOME}"

    assert SOME_CAUGHT in report(tests, files)
