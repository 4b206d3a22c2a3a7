"""When we cannot tell which form a solution takes. Then we say what it did in each."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from gameoflife.catalogue.words import listed
from gameoflife.dojo.check.doubts import Doubt, InForm
from gameoflife.dojo.check.examiner import Examiner
from gameoflife.dojo.check.questions.options import Options
from gameoflife.dojo.check.solutions.evidence import Evidence
from gameoflife.dojo.check.solutions.solution import Solution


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
    forms = []
    for examiner in rivals:
        what, where = "is right", ""
        if wrong := examiner.first_wrong():
            what = f"{wrong.describe()} on one {examiner.question.subject(wrong.given)}"
            where = wrong.where
        forms.append(InForm(f"Given {examiner.form.name}, it {what}.", where))
    flags = listed([examiner.form.flag for examiner in rivals], "or")
    advice = f"Say which it takes: add {flags}. Or let its tests give it one form."
    seen = "may be written for more than one form, and is not right in each."
    return Doubt(seen, advice, needs_adapter=False, forms=forms)


def _failures_in(examiners: Sequence[Examiner]) -> list[InForm]:
    """What it does in each form, when it runs in none."""
    alike = defaultdict(list)
    for examiner in examiners:
        probe = examiner.probes()[0]
        what = probe.describe() if probe.failure else "takes no notice of the cells"
        alike[what, probe.where].append(examiner)
    return [
        InForm(
            f"Given {listed([examiner.form.name for examiner in group], 'or')}, it {what}.",
            where,
            group[0].form.arguments(group[0].question.probes()[0]),
        )
        for (what, where), group in alike.items()
    ]


def in_no_form(failing: Sequence[Examiner], evidence: Evidence) -> Doubt | None:
    """None if the first form says all: it fails alike in each, or ever answers only there."""
    forms = _failures_in(failing)
    if evidence.odd_call and forms:
        return _odd_call(evidence)._replace(forms=forms)
    answering = [examiner for examiner in failing if examiner.ever_gives_a_world()]
    if answering == list(failing[:1]) or (not answering and len(forms) == 1):
        return None
    advice = "To see only one of these, write a test that calls it, or add --form."
    return Doubt("fails in each form that it may take.", advice, forms=forms)


def _odd_call(evidence: Evidence) -> Doubt:
    call = textwrap.shorten(evidence.odd_call, 150)
    return Doubt("takes none of our forms.", f"Its tests call {call}.")
