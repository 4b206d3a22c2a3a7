"""Saying how good the tests are: as text that fits a screen, or as data."""

from collections.abc import Sequence

from gameoflife.dojo.check.offered_tests import DraftTest, as_file, draft_test
from gameoflife.dojo.check.stub import IS_A_STUB
from gameoflife.dojo.debrief.weak_tests import WeakTests, weak_tests_as_data, weak_topic
from gameoflife.dojo.kata import report as checker
from gameoflife.dojo.mutation.misses import Miss
from gameoflife.dojo.mutation.notes import doubts, reasons
from gameoflife.dojo.mutation.score import Score
from gameoflife.dojo.submission.naming import Style
from gameoflife.dojo.submission.suite import has_pytest
from gameoflife.dojo.submission.topic import topic_lines
from gameoflife.dojo.wording import PROGRAM, wrapped
from gameoflife.formats.errors import printable

_STATUSES = {"pass": "your tests pass", "fail": "your tests fail", "none": "no tests were found"}
_MOST_WEAK = 3
_ALL_SKIPPED = "your tests were all skipped"
_A_RULE_ALONE = f"If you have a rule for one cell, name it: {PROGRAM} check-tests life.py:YOUR_RULE"


def as_text(score: Score) -> str:
    if score.verdict.is_a_stub and not score.planted:
        lines = [f"No score yet: {IS_A_STUB}", *_weak_tests(score.weak)]
        return "\n".join([*lines, "", *wrapped(_A_RULE_ALONE)])
    if not score.planted:
        return _no_score(score)
    planted, caught = len(score.planted), score.caught
    numbers, subject = [task.number for task in score.checked.right], f"The {_subject(score)}"
    if len(score.checked.verdicts) > 1:
        subject = checker.parts_named(numbers).capitalize()
    right = f"{subject} {'is' if len(numbers) == 1 else 'are'} right."
    lines = [f"{right} Your tests catch {caught} of {planted} planted faults."]
    if score.verdict.word == "right":
        lines += [line for note in score.checked.doubts for line in wrapped(note)]
    else:
        lines[:0] = [*checker.as_text(score.checked).splitlines(), ""]
    lines += [line for note in doubts(score) for line in wrapped(note)]
    lines += _weak_tests(score.weak)
    if score.misses:
        which = "each change below"
        if len(score.misses) < len(score.missed):
            which = "these changes, and more"
        lines.append(f"Your tests miss {which}. Paste this into your tests, and run again.")
        drafts = zip(_drafts(score, score.misses), map(_as_comment, score.misses), strict=True)
        tests = [draft._replace(comment=comment) for draft, comment in drafts]
        lines += ["", *as_file(tests, _style(score))]
    return "\n".join(map(printable, lines))


def as_data(score: Score) -> dict[str, object]:
    misses = sorted(
        score.misses, key=lambda miss: (miss.fault.edit.file, miss.fault.edit.change.line)
    )
    data = checker.as_data(score.checked)
    assert isinstance(data["notes"], list)
    return data | {
        "notes": [*data["notes"], *reasons(score), *doubts(score)],
        "tests": score.tests.status,
        "faults_planted": len(score.planted) or None,
        "faults_caught": score.caught,
        "weak_tests": weak_tests_as_data(score.weak),
        "missed": [
            _miss_as_data(score, miss, test)
            for miss, test in zip(misses, _drafts(score, misses), strict=True)
        ],
    }


def _weak_tests(weak: WeakTests) -> list[str]:
    return topic_lines(weak_topic(weak, _MOST_WEAK)) if weak.found else []


def _no_score(score: Score) -> str:
    if score.failed_control:
        return printable(reasons(score)[0])
    verdict, status = score.verdict, score.tests.status
    link = "and" if (verdict.word == "right") == (status == "pass") else "but"
    tests = _ALL_SKIPPED if status == "none" and score.tests.skipped_in else _STATUSES[status]
    lines = [f"No score: the {_subject(score)} {verdict.describe()}, {link} {tests}."]
    lines += [printable(f"  {reason}") for reason in reasons(score)]
    if status == "fail" and score.tests.runner.name == "unittest":
        lines.append("They were run with unittest.")
    if verdict.word == "wrong" and status == "pass" and verdict.style and not verdict.doubts:
        lines.append("So they miss a real fault. Start with the test below.")
    lines += [line for note in doubts(score) for line in wrapped(note)]
    lines += _weak_tests(score.weak)
    if verdict.word != "right":
        lines += ["", checker.as_text(score.checked)]
    return "\n".join(lines)


def _subject(score: Score) -> str:
    return "rule" if score.verdict.is_of_a_rule else "solution"


def _drafts(score: Score, misses: Sequence[Miss]) -> list[DraftTest]:
    """A test for each miss. No two have the same name."""
    drafts: list[DraftTest] = []
    for miss in misses:
        taken = score.style.names | {draft.name for draft in drafts}
        drafts.append(draft_test(miss.asked, miss.example, _style(score)._replace(names=taken)))
    return drafts


def _as_comment(miss: Miss) -> list[str]:
    file, change = miss.fault.edit
    where = f"{file.as_posix()}, line {change.line}:"
    lines = [
        f"{where} {change.before}",
        f"{'changed to:'.ljust(len(where))} {change.after}",
        *wrapped(f"Effect: {miss.effect}", most_lines=3, width=74),
    ]
    return [f"# {line}" for line in lines]


def _miss_as_data(score: Score, miss: Miss, test: DraftTest) -> dict[str, object]:
    file, change = miss.fault.edit
    return {
        "file": file.as_posix(),
        "line": change.line,
        "change": f"{change.before}  ->  {change.after}",
        "effect": miss.effect,
        "test": "\n".join(as_file([test], _style(score))),
    }


def _style(score: Score) -> Style:
    return score.style._replace(uses_unittest=score.style.uses_unittest or not has_pytest())
