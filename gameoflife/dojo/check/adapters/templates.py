"""From one call to the same call for any world.

So `World(width=3, height=4)` becomes `World(width=columns, height=rows)`. In an adapter, the world
is `grid` with its `rows` and `columns`, or else its `live` cells. A cell is at `y` and `x`.
"""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from gameoflife.dojo.check.solutions.outline import words_of
from gameoflife.dojo.submission.python_file import syntax_tree

Axes = tuple[str, str]  # the words for down and across

SIZE, CELL = ("rows", "columns"), ("y", "x")

_DOWN = re.compile(r"(n|num)?(rows?|lines)|height|[hry]")
_ACROSS = re.compile(r"(n|num)?col(umn)?s?|width|[wcx]")


def axis_of(name: str) -> int | None:
    """0 for a name such as `height`, and 1 for one such as `x`."""
    words = words_of(name)
    is_down, is_across = (any(map(axis.fullmatch, words)) for axis in (_DOWN, _ACROSS))
    return int(is_across) if is_down != is_across else None


def templates(call: str, axes: Axes, across_first: bool) -> list[str]:
    """Two of its numbers become the `axes`. `across_first` holds where no name says which."""
    tree = syntax_tree(call)
    for node in ast.walk(tree):
        if worlds := list(_worlds(node, across_first)):
            rest = _with_axes(_replaced(tree, {node: "WORLD"}), axes, across_first)
            return [rest.replace("WORLD", world) for world in worlds]
    return [_with_axes(call, axes, across_first)]


def crossed(code: str, axes: Axes) -> str:
    """With down for across. Names of attributes and of keywords stay as they are."""
    other = dict([axes, axes[::-1]])
    return re.sub(rf"(?<!\.)\b({'|'.join(axes)})\b(?!=)", lambda word: other[word[0]], code)


def names_its_axes(builder: str) -> bool:
    """Whether keywords say which size is which, and which coordinate, if it has any."""
    keywords = re.findall(r"(\w+)=(rows|columns|y|x)\b", builder)
    named = {variable for keyword, variable in keywords if axis_of(keyword) is not None}
    return named >= {*SIZE, *(CELL if uses(builder, *CELL) else [])}


def uses(code: str, *variables: str) -> bool:
    return any(
        isinstance(node, ast.Name) and node.id in variables for node in ast.walk(syntax_tree(code))
    )


def _with_axes(code: str, axes: Axes, across_first: bool) -> str:
    tree = syntax_tree(code)
    numbers = _numbers(tree)
    keywords = [node for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg]
    named = {
        axis_of(keyword.arg or ""): keyword.value
        for keyword in keywords
        if keyword.value in numbers
    }
    if 0 in named and 1 in named:
        return _replaced(tree, {named[0]: axes[0], named[1]: axes[1]})
    words = axes[::-1] if across_first else axes
    return _replaced(tree, dict(zip(numbers, words, strict=False))) if len(numbers) > 1 else code


def _numbers(tree: ast.AST) -> list[ast.AST]:
    """In the order in which they are written."""
    if re.fullmatch(r"-?\d+", ast.unparse(tree)) and isinstance(tree, ast.expr):
        return [tree]
    return [number for child in ast.iter_child_nodes(tree) for number in _numbers(child)]


def _worlds(node: ast.AST, across_first: bool) -> Iterator[str]:
    """If the node is a world, the code that makes any world of its kind."""
    match node:
        case ast.Constant(str(text)) if "\n" in text.strip():
            for cell in _cells(list(map(repr, "".join(text.split())))):
                yield f'"\\n".join("".join({cell} for cell in row) for row in grid)'
        case ast.Dict([ast.expr() as key, *_], values) if len(_numbers(key)) == 2:
            place = _with_axes(ast.unparse(key), CELL, across_first)
            yield from (f"{{{place}: {ast.unparse(value)} for y, x in live}}" for value in values)
        case ast.List([first, *_]) | ast.Tuple([first, *_]) | ast.Set([first, *_]):
            brackets = {ast.List: "[{}]", ast.Tuple: "tuple({})", ast.Set: "{{{}}}"}
            yield from map(brackets[type(node)].format, _rows(node.elts))
            if len(_numbers(first)) == 2:
                place = _with_axes(ast.unparse(first), CELL, across_first)
                yield brackets[type(node)].format(f"{place} for y, x in live")


def _rows(rows: list[ast.expr]) -> Iterator[str]:
    strings = [
        row.value for row in rows if isinstance(row, ast.Constant) and isinstance(row.value, str)
    ]
    for cell in _cells(list(map(repr, "".join(strings)))):
        yield f'"".join({cell} for cell in row) for row in grid'
    cells = [cell for row in rows if isinstance(row, ast.List | ast.Tuple) for cell in row.elts]
    for cell in _cells(list(map(ast.unparse, cells))):
        row = f"[{cell} for cell in row]" if cell != "1 if cell else 0" else "list(row)"
        yield f"{row if isinstance(rows[0], ast.List) else f'tuple({row})'} for row in grid"


def _cells(seen: list[str]) -> list[str]:
    """If there are two kinds of cell, either may be the live one."""
    kinds = [kind for kind, _ in Counter(seen).most_common()]
    pairs = permutations(kinds) if len(kinds) == 2 else []
    return [f"{alive} if cell else {dead}" for dead, alive in pairs if alive not in ("0", "False")]


def _replaced(tree: ast.AST, names: dict[ast.AST, str]) -> str:
    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return ast.Name(names[node]) if node in names else self.generic_visit(node)

    return ast.unparse(Replacer().visit(tree))
