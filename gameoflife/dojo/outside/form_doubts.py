"""When we cannot tell which form a solution takes. An error from a guess is not shown."""

import textwrap
from collections.abc import Sequence

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.solution import Solution
from gameoflife.dojo.check.verdict import Doubt
from gameoflife.dojo.outside.evidence import Evidence, flag_for

_MOST_FLAGS = 4


def without_a_form(solution: Solution, evidence: Evidence, options: Options) -> Doubt:
    outline = solution.outline()
    if outline.needs_an_object:
        doubt = Doubt(f"needs an adapter, since {outline.owner} is a class")
    elif options.form:
        raise ValueError(f"{solution.name} cannot be given a world as --form {options.form}")
    elif len(outline.needed) > 1:
        seen = f"takes {len(outline.needed)} arguments: {', '.join(outline.needed)}"
        doubt = Doubt(seen, "Its names, annotations and tests do not tell us what to pass.")
    else:
        doubt = _odd_call(evidence) if outline.parameters else Doubt("takes no argument")
    return doubt._replace(where=outline.definition)


def different_verdicts(rivals: Sequence[Examiner]) -> Doubt:
    right = listed([rival.form.name for rival in rivals if not rival.first_wrong()], "or")
    wrong = listed([rival.form.name for rival in rivals if rival.first_wrong()], "or")
    advice = f"Say which it takes: add {_flags(rivals)}. Or let its tests give it one form."
    return Doubt(f"is right given {right}, but not given {wrong}.", advice, needs_adapter=False)


def in_no_form(tried: Sequence[Examiner], evidence: Evidence) -> Doubt | None:
    """It understands none of our guesses. None if the first of them is the only one it answers."""
    if evidence.odd_call:
        return _odd_call(evidence)
    answering = [examiner for examiner in tried if examiner.ever_gives_a_world()]
    if answering == list(tried[:1]):
        return None
    failure, *others = [examiner.probes()[0].failure for examiner in tried]
    if failure and others and all(other == failure for other in others) and not answering:
        return Doubt(failure.describe(), "It does so in each form that we tried.", failure.where)
    advice = (
        f"To see its error, say what it takes: add {_flags(tried)}. Or write a test that calls it."
    )
    return Doubt("fails in each form that we tried.", advice)


def _flags(examiners: Sequence[Examiner]) -> str:
    flags = dict.fromkeys(flag_for(examiner.form) for examiner in examiners)
    return listed([*flags][:_MOST_FLAGS], "or")


def _odd_call(evidence: Evidence) -> Doubt:
    call = textwrap.shorten(evidence.odd_call, 150)
    return Doubt("takes none of our forms.", f"Its tests call {call}.")
