"""One Python does many jobs. Whatever a job leaves behind, the score is that of new Pythons."""

import pytest

from gameoflife.dojo.process import pool

from support.rule_kata import IMPORT, RULE, SOME, SOME_CAUGHT, SOME_IN_UNITTEST, SURVIVAL

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("few_grids", "six_faults")]

# In a new Python, each of these tests catches the same three faults.
UNDONE = {
    "a cache in its own module": f"""
        global answers
        answers = [*globals().get("answers", []), {SURVIVAL}]
        assert answers[0]
    """,
    "a cache in a library that was loaded before": f"""
        assert vars(logging).setdefault("answer", {SURVIVAL})
    """,
    "a patched library": f"""
        assert time.gmtime(0).tm_year == 1970
        time.gmtime = None
        assert {SURVIVAL}
    """,
    "the working folder": f"""
        assert os.path.exists("life.py")
        os.mkdir(elsewhere := os.path.join(tempfile.gettempdir(), "elsewhere"))
        os.chdir(elsewhere)
        assert {SURVIVAL}
    """,
    "the path and the environment": f"""
        assert "seen" not in sys.path and "SEEN" not in os.environ
        sys.path.append("seen")
        os.environ["SEEN"] = "yes"
        assert {SURVIVAL}
    """,
}
NOTICED = {
    "a cache deep in a library": f"""
        if not hasattr(logging.root, "answer"):
            logging.root.answer = {SURVIVAL}
        assert logging.root.answer
    """,
    "the solution of an earlier job": """
        first = vars(logging.root).setdefault("rule", lives)
        assert [n for n in range(9) if first(True, n)] == [2, 3]
    """,
    "a handler with an open file": f"""
        logging.getLogger("life").addHandler(logging.FileHandler("life.log"))
        assert len(logging.getLogger("life").handlers) == 1 and {SURVIVAL}
    """,
    "a handler that only a failure leaves": f"""
        logging.getLogger("life").addHandler(handler := logging.NullHandler())
        assert len(logging.getLogger("life").handlers) == 1 and {SURVIVAL}
        logging.getLogger("life").removeHandler(handler)
    """,
    "a thread": f"""
        is_first = threading.active_count() == 1
        threading.Thread(target=time.sleep, args=[600]).start()
        assert {SURVIVAL} or not is_first
    """,
}
A_TEST = f"""{IMPORT}import logging, os, sys, tempfile, threading, time, unittest
class Test(unittest.TestCase):
    def test_it(self):"""


@pytest.fixture
def pythons(monkeypatch):
    """A list that grows by one for each Python that a host starts. There are two hosts."""
    started, start = [], pool.start_python
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    monkeypatch.setattr(pool, "start_python", lambda *how: started.append(1) or start(*how))
    return started


@pytest.mark.usefixtures("without_pytest")  # The next test shows that pytest is reused too.
@pytest.mark.parametrize("leak", UNDONE)
def test_what_can_be_undone_costs_no_new_python(report, pythons, leak):
    assert SOME_CAUGHT in report(A_TEST + UNDONE[leak])
    assert len(pythons) < 10  # One for each job would make over 20.


def test_a_conftest_in_a_folder_above_costs_no_new_python(report, pythons, monkeypatch, tmp_path):
    (tmp_path / "conftest.py").write_text("def pytest_configure(): pass", "utf-8")
    (tmp_path / "pytest.ini").touch()
    (tmp_path / "kata").mkdir()
    monkeypatch.chdir("kata")

    assert SOME_CAUGHT in report(SOME)
    assert len(pythons) < 10


@pytest.mark.usefixtures("without_pytest")  # A new Python is much quicker with unittest.
@pytest.mark.parametrize("leak", NOTICED)
def test_any_other_leak_is_noticed_and_changes_no_score(report, leak):
    assert SOME_CAUGHT in report(A_TEST + NOTICED[leak])


def test_a_solution_whose_answers_outlive_its_job_still_gets_its_faults(report):
    adapter = """
import life, logging
def rule(alive, count):
    known = vars(logging.root)
    if (alive, count) not in known:
        known[alive, count] = life.lives(alive, count)
    return known[alive, count]
"""
    assert SOME_CAUGHT in report(SOME, {"adapter.py": adapter}, "adapter.py:rule")


UNTIDY = {
    "its new stream closes the old one": """
import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8")
""",
    "a thread that cannot be joined": """
import _thread, threading, time
seen = threading.Event()
_thread.start_new_thread(lambda: [threading.current_thread(), seen.set(), time.sleep(600)], ())
seen.wait()
""",
}


@pytest.mark.usefixtures("without_pytest")
@pytest.mark.parametrize("how", UNTIDY)
def test_a_solution_after_which_we_cannot_tidy_up_still_gets_its_faults(report, how):
    assert SOME_CAUGHT in report(SOME_IN_UNITTEST, {"life.py": UNTIDY[how] + RULE})
