"""One game of a Python solution: what we ask of worker.py, and what its replies mean."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import repeat
from typing import Any

from gameoflife import World
from gameoflife.dojo.check.solutions.forms import Form
from gameoflife.dojo.check.solutions.outcomes import Answer, Call, Outcome, Unreadable, WrongSize
from gameoflife.dojo.process.failures import Crash, Failure, OutOfMemory

Request = list[object]
Reply = dict[str, Any]


def requests(world: World, form: Form, function: str) -> Iterator[Request]:
    """One for each generation."""
    yield ["start", form.arguments(world), form.preamble, function]
    yield from repeat(["next"])


def outcomes(replies: Iterable[Reply | Failure], world: World, form: Form) -> Iterator[Outcome]:
    """One for each reply, until the game fails or cannot go on."""
    may_crash = False
    for reply in replies:
        if reply == {"ended": True} or (may_crash and isinstance(reply, Crash)):
            return
        outcome = reply if isinstance(reply, Failure) else _read(reply, world, form)
        yield outcome
        if not isinstance(outcome, Answer):
            return
        style, other_form, container, _ = outcome.call
        if style != "yields" and (other_form or container == "lazy"):
            return  # Its result cannot be handed back: it is in another form, or is used up.
        # It was promised our form. If it cannot take its own, such as tuples, that is fine.
        may_crash = style == "returns" and container != "same" and not form.is_strict


def unless_failed(reply: Reply) -> Reply | Failure:
    if reply.get("error") == "MemoryError":
        return OutOfMemory(where=reply["where"])
    if "error" in reply:
        return Crash(reply["error"], reply["message"], where=reply["where"])
    return reply


def _read(reply: Reply, given: World, form: Form) -> Outcome:
    data, style, container = reply["data"], reply["style"], reply["container"]
    try:
        got, other_form = form.read_any(data, given)
    except ValueError as error:
        return Unreadable(style, reply["shown"], str(error), container == "same", data is None)
    if isinstance(got, WrongSize):
        return replace(got, other_form=other_form)
    if isinstance(got, Failure):
        return got
    return Answer(got, Call(style, other_form, container, reply.get("spoils", False)))
