"""The diagnosis of a solution that is handed its boundary."""

from gameoflife.dojo.check.diagnosis.aspect import Aspect, interior_aspect
from gameoflife.dojo.check.diagnosis.inferred_rule import RIM
from gameoflife.dojo.check.diagnosis.interior import interior_faults
from gameoflife.dojo.check.diagnosis.study import repeats, study
from gameoflife.dojo.check.examiner import Examiner

_AT_THE_EDGE = "with some boundaries, cells at the edge are wrong"


def diagnose(examiner: Examiner, generation: int) -> list[Aspect]:
    """It may treat each boundary in another way, so we name no mistake at the edge."""
    seen = study(examiner, generation, RIM, "away from the edges")
    later = repeats(examiner, generation, seen, RIM)
    if not seen.inferred:
        return later + ([interior_aspect([seen.plain])] if seen.plain else [])
    if faults := interior_faults(seen.inferred):
        return [interior_aspect(faults), *later]
    depths = {trial.depth(place) for trial in examiner.so_far for place in trial.wrong_places}
    return [interior_aspect(), Aspect("Edges", [_AT_THE_EDGE]), *later] if depths == {0} else later
