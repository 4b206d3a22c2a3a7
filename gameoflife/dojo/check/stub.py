"""A pair that works from the inside out builds classes first, and leaves the starter's stub.

The stub is wrong, of course. But its mistakes are ours, and a diagnosis would teach nothing.
"""

import ast

from gameoflife.dojo.check.solutions.outline import Outline

STUB = "next_generation"
IS_A_STUB = f"{STUB} is still the starter's stub."


def is_a_stub(outline: Outline) -> bool:
    """It must be the very function that runs. Later code may have taken its name."""
    statements = outline.modules[0].body if outline.function == STUB and outline.modules else []
    return any(
        is_the_stub(it) and f", line {it.lineno}:" in outline.definition for it in statements
    )


def is_the_stub(node: ast.stmt) -> bool:
    if not isinstance(node, ast.FunctionDef) or node.name != STUB or node.decorator_list:
        return False
    body = node.body[1:] if ast.get_docstring(node) else node.body
    return [*map(ast.unparse, body)] == [f"return {it.arg}" for it in node.args.args]
