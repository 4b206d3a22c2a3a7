"""Runs in the learner's own process, from a copy of this file. It imports nothing of ours.

Their code has been rewritten to call it. Each function and each condition has a number.
"""

import sys
import threading
import traceback
from collections import defaultdict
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
_functions: set[int] = set()
_unseen: set[str] = set()
_thread = _Thread()


def ran(number: int) -> None:
    if not _thread.is_aside:
        _functions.add(number)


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
    """All that has happened since the last report. switches.py explains the keys."""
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
    seen: list[object] = [conditions, sorted(_functions), sorted(_unseen)]
    _conditions.clear()
    _functions.clear()
    sys.settrace(_note_foreign_code)  # Only from now on, since it would slow an import down.
    threading.settrace(_note_foreign_code)
    return seen


def _note_foreign_code(frame: FrameType, event: str, value: object) -> None:
    """Python calls this at the start of each function."""
    if __name__ in frame.f_globals:
        return  # It has been rewritten.
    module = str(frame.f_globals.get("__name__", "__main__")).partition(".")[0]
    is_ours = module in ("__main__", __name__) or frame.f_code.co_filename.startswith("<")
    if module in _OTHER_PROCESSES or not (is_ours or module in sys.stdlib_module_names):
        callers = [caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame)]
        if "<frozen importlib._bootstrap>" not in callers:  # An import is no part of a step.
            _unseen.add(f"the module {module}")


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
