"""A record with chosen outcomes and times, written without waiting for pytest or the clock."""

from datetime import datetime, timedelta, timezone
from pathlib import Path

from gameoflife.dojo.debrief.history import follow
from gameoflife.dojo.debrief.record import read_record
from gameoflife.dojo.debrief.recorder import Recording, read_sources
from gameoflife.dojo.submission.naming import Naming

from support.solutions import write_files

OUTCOMES = {".": "passed", "F": "failed", "s": "skipped"}


def functions(*names, **bodies):
    """A file of tests. Unless it is given, each has a body of its own."""
    bodies = {name: f"assert life.{name}()" for name in names} | bodies
    return "".join(f"def test_{name}():\n    {body}\n" for name, body in bodies.items())


class Pair:
    """A pair at work in a folder. They start at 10:00, and by default run the tests each minute."""

    def __init__(self, folder="."):
        self.folder = Path(folder)
        self.time = datetime(2026, 3, 14, 9, 59, tzinfo=timezone(timedelta(hours=1)))
        self.edits = 0

    def write(self, **files):
        write_files({f"{name}.py": text for name, text in files.items()}, self.folder)
        return self

    def edit(self):
        self.edits += 1
        return self.write(life=f"VERSION = {self.edits}\n")

    def run(self, outcomes, file="test_life.py", partial=False, minutes=1):
        """Outcomes read as pytest prints them: "a. bF cs" is a pass, a failure and a skip."""
        tests = {f"{file}::test_{word[:-1]}": OUTCOMES[word[-1]] for word in outcomes.split()}
        return self.ran(tests, partial, minutes)

    def ran(self, tests, partial=False, minutes=1):
        light = "red" if "failed" in tests.values() else "green"
        return self.record(light, tests, partial, minutes)

    def fail_to_import(self):
        return self.ran({"test_life.py": "failed"})

    def record(self, light, tests=None, partial=False, minutes=1):
        self.time += timedelta(minutes=minutes)
        recording = Recording(self.folder)
        recording.time = self.time
        assert recording.save(light, tests, partial).startswith("Recorded.")
        return self


def history(pair, judgements=None):
    """By default, with no solution to check."""
    runs, today = read_record(pair.folder).runs, read_sources(pair.folder)
    return follow(runs, judgements or [{} for _ in runs], today, Naming())


def moves(pair):
    return [move.name for move in history(pair).moves]


def never_red(pair):
    return [name.partition("::test_")[2] for name in history(pair).never_red]


def longest_red(pair):
    red = history(pair).longest_red
    return red.first.number, red.last.number, red.seconds


def ended(pair, ending):
    """The failing tests that ended in that way at the last run."""
    return [red.name.partition("::test_")[2] for red in history(pair).moves[-1].ended(ending)]
