from gameoflife import World

from support.pictures import side_by_side


def pytest_assertrepr_compare(op, left, right):
    """When `assert actual == expected` fails on two worlds, draw them."""
    if op == "==" and isinstance(left, World) and isinstance(right, World):
        return ["the worlds are equal", *side_by_side(left, right)]
    return None
