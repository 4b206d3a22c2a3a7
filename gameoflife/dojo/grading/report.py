"""Saying how good the tests are: as text that fits a screen, or as data."""

from itertools import islice

from gameoflife.dojo.checker import report as checker
from gameoflife.dojo.grading.judgement import Judgement, all_cores
from gameoflife.dojo.grading.misses import Miss, describe, most_telling
from gameoflife.dojo.grading.suite import has_pytest
from gameoflife.formats.errors import printable

_MOST_MISSES = 3
_VERDICTS = {"right": "is right", "wrong": "is wrong", "no answer": "gives no answer"}
_STATUSES = {"pass": "your tests pass", "fail": "your tests fail", "none": "no tests were found"}
_NO_FAULTS = "But no fault could be planted. Is the code in this folder, outside adapter.py?"


def score(judgement: Judgement) -> dict[str, object]:
    planted, missed = len(judgement.planted), len(judgement.missed)
    return checker.as_data(judgement.result) | {
        "tests": judgement.tests.status,
        "faults_planted": planted or None,
        "faults_caught": planted - missed if planted else None,
    }


def as_data(judgement: Judgement) -> dict[str, object]:
    missed, planter = judgement.missed, judgement.planter
    misses: list[Miss] = []
    if planter:
        with all_cores() as pool:
            misses += pool.map(lambda fault: describe(fault, missed, planter), missed)
    misses.sort(key=lambda miss: (miss.edit.file, miss.edit.change.line))
    return score(judgement) | {"missed": [_miss_as_data(miss) for miss in misses]}


def report(judgement: Judgement) -> str:
    if not judgement.planted:
        return _no_score(judgement)
    planted = len(judgement.planted)
    caught = planted - len(judgement.missed)
    lines = [f"The solution is right. Your tests catch {caught} of {planted} planted faults."]
    if not judgement.missed:
        return lines[0]

    assert judgement.planter
    telling = islice(most_telling(judgement.missed, judgement.planter), _MOST_MISSES)
    misses = [describe(fault, left, judgement.planter) for fault, left in telling]
    lines.append("They still pass after each change below. Paste this into them, and run again.")
    lines += ["", *misses[0].test.imports]
    for miss in misses:
        lines += ["", *_as_comment(miss), *miss.test.definition()]
    return "\n".join(map(printable, lines))


def _as_comment(miss: Miss) -> list[str]:
    file, change = miss.edit
    where = f"{file.as_posix()}, line {change.line}:"
    lines = [
        f"{where} {change.before}",
        f"{'changed to:'.ljust(len(where))} {change.after}",
        *checker.wrapped(f"Effect: {miss.effect}", most_lines=3, width=78),
    ]
    return [f"# {line}" for line in lines]


def _miss_as_data(miss: Miss) -> dict[str, object]:
    file, change = miss.edit
    return {
        "file": file.as_posix(),
        "line": change.line,
        "change": f"{change.before}  ->  {change.after}",
        "effect": miss.effect,
        "test": "\n".join([*miss.test.imports, *miss.test.definition()]),
    }


def _no_score(judgement: Judgement) -> str:
    verdict, tests = judgement.result.verdict, judgement.tests
    link = "and" if (verdict == "right") == (tests.status == "pass") else "but"
    lines = [f"No score: the solution {_VERDICTS[verdict]}, {link} {_STATUSES[tests.status]}."]
    lines += [printable(f"  {problem}")[:200] for problem in tests.problems]
    if tests.status != "pass" and not has_pytest():
        lines.append("They were run with unittest, because this Python has no pytest.")
    if verdict == "wrong" and tests.status == "pass":
        lines.append("So they miss a real fault. Start with the test below.")
    if verdict != "right":
        lines += ["", judgement.check_report]
    elif tests.status == "pass":
        lines.append(_NO_FAULTS)
    return "\n".join(lines)
