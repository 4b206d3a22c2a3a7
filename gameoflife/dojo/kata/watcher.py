"""Runs in the learner's own process, from a copy of this file. It imports nothing of ours.

Their code has been rewritten to call it. Each condition has a number. So has each site: the
start of a function, a call, or the body of a loop.
"""

import sys
import threading
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from enum import Enum
from types import FrameType
from typing import TypeVar

Value = TypeVar("Value")

_OTHER_PROCESSES = {"multiprocessing", "subprocess"}


class _Watched:
    """One condition, during one step."""

    def __init__(self) -> None:
        self.first: dict[int, object] = {}  # of each thing that it looks at
        self.varies: set[str] = set()  # the kinds of the things that did not stay the same
        self.outcomes: list[object] = []
        self.awaits_a_case = False


class _Thread(threading.local):
    is_aside = False


_conditions: dict[int, _Watched] = defaultdict(_Watched)
_times: Counter[int] = Counter()  # of each site
_latest: dict[FrameType, int] = {}  # The site that each call of a function came to last.
_asks: list[object] = []
_unseen: set[str] = set()
_thread = _Thread()


def at(site: int) -> dict[str, object]:
    """It gives no keywords, so it can be the last argument of any call: `f(x, **at(7))`."""
    if not _thread.is_aside:
        _times[site] += 1
        _latest[sys._getframe(1)] = site
    return {}


def look(number: int, operand: int, value: Value) -> Value:
    if not _thread.is_aside:
        condition = _conditions[number]
        first = condition.first.setdefault(operand, value)
        if first is not value and not _aside(_are_alike, first, value):
            condition.varies.add(_kind_of(value))
    return value


def truth(number: int, value: Value) -> Value:
    if not _thread.is_aside:
        _conditions[number].outcomes.append(_aside(bool, value))
    return value


def subject(number: int, value: Value) -> Value:
    """Of a `match`."""
    _conditions[number].awaits_a_case = True
    return value


def fits(number: int, case: int) -> bool:
    """The outcome of a `match` is the first pattern that fits. A guard is a condition by itself."""
    condition = _conditions[number]
    if condition.awaits_a_case and not _thread.is_aside:
        condition.outcomes.append(case)
    condition.awaits_a_case = False
    return True


def item(number: int, value: Value) -> Value:
    """One of several things that a `match` looks at. Its outcome is what it is."""
    if not _thread.is_aside:
        _conditions[number].outcomes.append(
            str(value if _kind_of(value) == "word" else type(value))
        )
    return value


def runs_text(function: Value) -> Value:
    """For `exec` and `eval`."""
    _unseen.add("code that is made from text")
    return function


def report() -> list[object]:
    """All that has happened since the last report. watching.py explains the keys."""
    conditions = {
        number: {
            "outcomes": list(dict.fromkeys(condition.outcomes)),
            "times": len(condition.outcomes),
            "varies": sorted(condition.varies),
            "subject": _kind_of(condition.first.get(0, ...)),
        }
        for number, condition in _conditions.items()
        if condition.outcomes
    }
    seen: list[object] = [conditions, dict(_times), list(_asks), sorted(_unseen)]
    for notes in _conditions, _times, _latest, _asks:
        notes.clear()
    sys.settrace(_note_other_code)  # Only from now on, since it would slow an import down.
    threading.settrace(_note_other_code)
    return seen


def _note_other_code(frame: FrameType, event: str, value: object) -> None:
    """Python calls this at the start of each function."""
    if __name__ in frame.f_globals:
        return  # It has been rewritten.
    if "GivenBoundary" in frame.f_globals and frame.f_code.co_name in ("resolve", "next_cell"):
        _note_an_ask(frame)
    module = str(frame.f_globals.get("__name__", "__main__")).partition(".")[0]
    is_ours = module in ("__main__", __name__) or frame.f_code.co_filename.startswith("<")
    if module in _OTHER_PROCESSES or not (is_ours or module in sys.stdlib_module_names):
        callers = [caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)]
        if "<frozen importlib._bootstrap>" not in callers:  # An import is no part of a step.
            _unseen.add(f"the module {module}")


def _note_an_ask(frame: FrameType) -> None:
    """Of the customer's boundary or rule. Each call on the way to it is known by its frame."""
    calls = [call for call, _ in traceback.walk_stack(frame.f_back)]
    way = [(_latest[call], id(call)) for call in calls if call in _latest]
    own = [it for it in calls if __name__ in it.f_globals and it.f_code.co_filename != "<string>"]
    if all(call.f_globals is not frame.f_globals for call in calls):  # Else our rule has asked.
        _asks.append([frame.f_code.co_name, way[::-1], own == calls[: len(own)]])


def _are_alike(one: object, other: object) -> bool:
    """Code may make a new `Torus()` for each cell."""
    return type(one) is type(other) and bool(one == other or vars(one) == vars(other))


def _kind_of(value: object) -> str:
    if isinstance(value, str | bool | Enum):
        return "word"
    if isinstance(value, int) or (isinstance(value, tuple) and {*map(type, value)} == {int}):
        return "number"
    return "none" if value is None else "other"


def _aside(function: Callable[..., bool], *values: object) -> bool:
    """It may run the learner's `__eq__` or `__bool__`. That is no part of a step."""
    _thread.is_aside = True
    try:
        return function(*values)
    except Exception:
        return False
    finally:
        _thread.is_aside = False
