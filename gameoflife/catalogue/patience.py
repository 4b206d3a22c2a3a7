"""Calls a user's code in a thread, so that we can give up if it hangs."""

import sys
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from threading import Event, Thread
from typing import Any

SECONDS = 5.0  # for each call


class HangError(Exception):
    """The call with this argument did not end. The stack shows where it was."""

    def __init__(self, argument: Any, stack: traceback.StackSummary) -> None:
        super().__init__(f"does not finish within {SECONDS:g} s")
        self.argument, self.stack = argument, stack


def call_with_each(function: Callable[[Any], Any], arguments: Sequence[Any]) -> list[Future[Any]]:
    """What each call returned or raised."""
    calls: list[tuple[Any, Future[Any]]] = [(argument, Future()) for argument in arguments]
    given_up = Event()

    def before_each_line(*where: object) -> Any:
        """No thread can be ended from outside, so it must end itself."""
        if given_up.is_set():
            raise SystemExit
        return before_each_line

    def work() -> None:
        sys.settrace(before_each_line)
        for argument, outcome in calls:
            try:
                outcome.set_result(function(argument))
            except BaseException as error:
                outcome.set_exception(error)
            if given_up.is_set():
                return

    thread = Thread(target=work, daemon=True)
    thread.start()
    for argument, outcome in calls:
        if wait([outcome], SECONDS).not_done:
            frame = sys._current_frames().get(thread.ident or 0)
            stack = traceback.extract_stack(frame)
            given_up.set()
            if frame:
                frame.f_trace_opcodes = True  # `while True: pass` never starts a new line.
            raise HangError(argument, stack)
    return [outcome for _, outcome in calls]
