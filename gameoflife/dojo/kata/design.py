"""What does a design do about edges and rules? Found by watching the parts that are right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.solutions.function import in_a_copy
from gameoflife.dojo.check.solutions.outcomes import LoadError
from gameoflife.dojo.check.task import Checked
from gameoflife.dojo.kata.one_step import Detour, find_detour, own_loops
from gameoflife.dojo.kata.part import EDGE_PARTS, Part
from gameoflife.dojo.kata.rewriting import Rewritten, Routine
from gameoflife.dojo.kata.switches import decided_at_import, switches_among
from gameoflife.dojo.kata.watching import NotWatchedError, Steps, watch
from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.submission.submission import Submission


@dataclass(frozen=True)
class Design:
    numbers: tuple[int, ...]  # of the parts that are right. No other is looked at.
    switches: Sequence[Finding] = ()
    shared: Sequence[str] | None = ()  # the functions that all those parts run, if we looked
    doubts: Sequence[str] = ()  # why there may be more of both
    own_loops: Sequence[str] = ()  # as in one_step.py
    detour: Detour | None = None
    step_doubt: str = ""  # why we cannot tell if there is one step

    @property
    def one_step(self) -> bool | None:
        if self.detour:
            return False
        has_all_edges = self.numbers[:EDGE_PARTS] == (1, 2, 3, 4)
        return True if has_all_edges and not self.step_doubt else None


def watch_design(submission: Submission, checked: Checked) -> Design:
    if checked.is_on_the_plane:
        return Design(numbers=(), shared=None)
    parts = [task for task in checked.right if isinstance(task, Part)]
    numbers = tuple(part.number for part in parts)
    if not parts:
        return Design(numbers)
    asked = checked.verdicts[parts[0]].asked
    assert asked
    try:
        code = Rewritten(submission, [file.as_posix() for file in asked.outline.imported])
        with in_a_copy(submission, parts[0].target, code.files) as solution:
            traces = [watch(solution, part) for part in parts]
    except (RecursionError, ValueError, NotWatchedError, LoadError):
        why = "the code does not work while I watch it"
        return Design(numbers, doubts=[why], step_doubt=why if EDGE_PARTS in numbers else "")

    steps = {number: trace[1:] for number, trace in zip(numbers, traces, strict=True)}
    switches, unsure = switches_among(code.conditions, steps)
    unseen = sorted({what for trace in traces for what in trace[-1].unseen})
    doubts = [f"it runs {what}, where I cannot see the conditions" for what in unseen]
    doubts += [f"{line.file}:{line.line} may be one" for line in unsure]
    doubts += decided_at_import(code.conditions, traces[0][0], len(parts)) if len(parts) > 1 else []
    loops = own_loops(code.sites, steps)
    detour, step_doubt = _one_step(code, steps, loops) if EDGE_PARTS in numbers else (None, "")
    return Design(numbers, switches, _shared(code, steps), doubts, loops, detour, step_doubt)


def loops_named(functions: Sequence[str]) -> str:
    return f"{listed(functions)} each have a loop over the whole grid"


def _one_step(code: Rewritten, steps: Steps, loops: list[str]) -> tuple[Detour | None, str]:
    detour = find_detour(code.sites, steps)
    asks = steps[detour.part if detour else EDGE_PARTS][-1].asks
    if not any(ask.way for ask in asks) or (detour and not all(ask.is_seen for ask in asks)):
        return None, "it asks in code that I cannot see"
    if loops and not detour:  # They may be copies of the rest of the step, or only fill tables.
        return None, loops_named(loops)
    return detour, ""


def _shared(code: Rewritten, steps: Steps) -> list[str]:
    """A lambda is left out if the function around it is there."""
    ran = [
        {code.routines.get(site) for step in part for site in step.times} for part in steps.values()
    ]
    shared = [it for it in dict.fromkeys(code.routines.values()) if all(it in part for part in ran)]
    times = Counter(routine.name for routine in set().union(*ran) if routine)
    return [
        routine.name + (f" ({routine.file})" if times[routine.name] > 1 else "")
        for routine in shared
        if Routine(routine.file, routine.inside) not in shared
    ]
