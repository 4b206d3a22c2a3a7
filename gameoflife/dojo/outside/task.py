"""The task of a solution that the user names."""

from dataclasses import dataclass, replace
from pathlib import Path

from gameoflife.dojo.check.check import check
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.forms import LISTS
from gameoflife.dojo.check.solutions.function import Function, split_target
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.task import Calling, Task
from gameoflife.dojo.check.verdict import Verdict, verdict_of
from gameoflife.dojo.kata.kata import part_named
from gameoflife.dojo.outside.advice import advised
from gameoflife.dojo.outside.doubts import doubt_about
from gameoflife.dojo.outside.drafts import draft_for, unfinished_draft
from gameoflife.dojo.outside.settling import settle
from gameoflife.dojo.submission.submission import ADAPTER

_HAS_AN_ADAPTER = "You have an adapter.py already. Check that, or give the one below another name."


@dataclass(frozen=True)
class FreeTask(Task):
    """It may take a world in any form that we know."""

    options: Options

    def calling(self, solution: Solution) -> Calling:
        return settle(solution, self.options)

    def judge(self, solution: Solution, explains: bool) -> Verdict:
        verdict = super().judge(solution, explains)
        needs_adapter = verdict.doubt and verdict.doubt.needs_adapter
        if not needs_adapter or not isinstance(solution, Function):
            return verdict
        if Path(split_target(self.target)[0]).name == ADAPTER:
            return verdict
        outline = solution.outline()
        notes = [_HAS_AN_ADAPTER] if (outline.folder / ADAPTER).exists() else []
        return replace(verdict, adapter=draft_for(outline), notes=[*verdict.notes, *notes])

    def _verdict(self, calling: Calling, explains: bool) -> Verdict:
        examiner = calling.examiner
        if doubt := unfinished_draft(examiner):
            return verdict_of(examiner, "no answer", doubt=doubt)
        if doubt := calling.doubt or doubt_about(examiner):
            verdict = verdict_of(examiner, "no answer", doubt=doubt)
        else:
            verdict = check(examiner, explains)
        has_failed = verdict.example and verdict.example.failure
        if has_failed and not (calling.is_told or examiner.understands()):
            verdict = replace(verdict, style=None)  # A test would rest on our guess alone.
        if explains and verdict.word != "right" and not verdict.is_a_stub:
            verdict = advised(verdict, examiner, self.options)
        return replace(verdict, notes=[*verdict.notes, calling.note])


def task_for(target: str, folder: Path, options: Options, trusts_readme: bool = True) -> Task:
    """A part of the kata has its own edge and form, unless a flag says otherwise."""
    part = part_named(target, folder, options.rule, trusts_readme)
    if not part:
        return FreeTask(target, options)
    if not (options.kind or options.sizes or options.form):
        return part
    if part.form != LISTS:
        raise ValueError(f"{target} is given its boundary; leave out --boundary, --size and --form")
    if part.number == 1:  # Its edge is the usual one, and its tests say if it is on the plane.
        return FreeTask(target, options)
    kind, form = options.kind or part.question.kind, options.form or LISTS.option
    return FreeTask(target, options._replace(kind=kind, form=form))
