"""Is it a rule for one cell, going by its names? Then which argument is the count?"""

import ast

from gameoflife.dojo.check.solutions.outline import Outline, Parameter, words_of

_STATE = {"alive", "live", "living", "dead", "state", "status", "cell", "current", "bool", "str"}
_COUNT = {"count", "n", "nb", "num", "number", "total", "sum", "near", "around"}
_WORLD = {"grid", "board", "world", "cells", "matrix", "field", "universe", "rows", "text"}
_STEPS = {"steps", "generations", "gens", "times", "turns", "ticks", "iterations", "rounds"}


def sounds_like_a_rule(outline: Outline) -> bool:
    """It may still need an adapter: for its order, its cells, or a list of neighbours."""
    words = {word for parameter in outline.parameters for word in words_of(parameter.name)}
    has_roles = any(map(_role, outline.parameters))
    if outline.needs_an_object or words & (_WORLD | _STEPS):
        return False
    if len(outline.needed) == 2 and not _collections(outline):
        return True
    return has_roles and any(word.startswith("neighbo") for word in words)


def order_of_rule(outline: Outline) -> tuple[str, str] | None:
    """None unless it takes one cell's state and a count, and its names or types tell which."""
    first_two, rest = outline.parameters[:2], outline.parameters[2:]
    if (
        len(first_two) < 2
        or not all(parameter.is_optional for parameter in rest)
        or _collections(outline)
    ):
        return None
    roles = [_role(parameter) for parameter in first_two]
    is_clear = all(roles) or not first_two[1].is_optional
    if roles[0] == roles[1] or not is_clear or not sounds_like_a_rule(outline):
        return None
    is_count_first = roles[0] == "count" or roles[1] == "state"
    return ("count", "state") if is_count_first else ("state", "count")


def _role(parameter: Parameter) -> str | None:
    words = words_of(parameter.name)
    if parameter.annotation == "bool":
        return "state"
    if words & _COUNT or any(word.startswith(("neighbo", "nbr")) for word in words):
        return "count"  # as in live_neighbours
    return "state" if (words | {parameter.annotation}) & _STATE else None


def _collections(outline: Outline) -> set[str]:
    """The parameters that it looks into or repeats by. A state and a count are never used so."""
    inner = []
    for node in outline.body:
        match node:
            case ast.Subscript(value=used) | ast.Attribute(value=used):
                inner.append(used)
            case ast.For(iter=used) | ast.comprehension(iter=used):
                inner.append(used)
            case ast.Call(ast.Name("len" | "sum" | "range" | "enumerate"), [used]):
                inner.append(used)
    names = {node.id for node in inner if isinstance(node, ast.Name)}
    return names & {parameter.name for parameter in outline.parameters}
