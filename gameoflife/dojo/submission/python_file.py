"""One of a learner's Python files, parsed and never run."""

import ast
import sys
import threading
import warnings
from dataclasses import dataclass

Def = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Def | ast.ClassDef

_ONE_AT_A_TIME = threading.Lock()  # On Python 3.11, two threads that parse can fail each other.


@dataclass(frozen=True, order=True)
class Finding:
    """A fact about one line."""

    file: str
    line: int
    code: str  # the text of that line
    name: str  # of the function or class that it is in, or that it begins
    what: str


class PythonFile:
    def __init__(self, name: str, source: bytes) -> None:
        self.name = name
        self.lines = [line.decode("utf-8-sig", "replace") for line in source.splitlines()]
        self.tree = syntax_tree(source)
        self.nodes = list(ast.walk(self.tree))
        self._parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> list[ast.AST]:
        """The node and all that hold it, from the inside out."""
        nodes = [node]
        while nodes[-1] in self._parents:
            nodes.append(self._parents[nodes[-1]])
        return nodes

    def finding(self, node: ast.stmt | ast.expr | ast.ExceptHandler, what: str = "") -> Finding:
        names = [outer.name for outer in self.around(node) if isinstance(outer, Definition)]
        name = ".".join(reversed(names)) or "<module>"
        return Finding(self.name, node.lineno, self.lines[node.lineno - 1].strip(), name, what)

    def begin_with(self, statements: list[ast.stmt]) -> None:
        """Change the tree. Only an import from `__future__` has to stay before them."""
        body = self.tree.body
        futures = [node for node in body if getattr(node, "module", "") == "__future__"]
        start = body.index(futures[-1]) + 1 if futures else 0
        body[start:start] = statements

    def length(self, function: Def) -> int:
        """The lines of its body, without docstrings, comments and blank lines."""
        nodes = list(ast.walk(function))
        first = min(node.lineno for node in ast.walk(function.body[0]) if hasattr(node, "lineno"))
        numbers = {number for number in _lines_of(function) if number >= first}
        for node in nodes:
            if isinstance(node, Definition) and ast.get_docstring(node) is not None:
                numbers -= set(_lines_of(node.body[0]))
        texts = "".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
        lines = [self.lines[number - 1].strip() for number in numbers]
        # In a picture, a line may begin with # and be no comment.
        return sum(1 for line in lines if line and (line[0] != "#" or f"{line}\n" in texts))


def syntax_tree(source: bytes | str) -> ast.Module:
    """A very deep expression is a RecursionError."""
    with _ONE_AT_A_TIME, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Running the file will give those.
        if sys.version_info < (3, 11):  # There, `ast.parse` alone would end our process.
            compile(source, "learner", "exec")
        return ast.parse(source)  # noqa: TID251


def parse(source: bytes) -> ast.Module:
    """Nothing for a file that is not valid Python: running it will report that better."""
    try:
        return syntax_tree(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def imports_in(tree: ast.Module) -> list[tuple[int, str, str]]:
    """For each import: its number of leading dots, its first name, and its second name."""
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [(0, f"{alias.name}.") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found.append((node.level, f"{node.module}.{node.names[0].name}"))
    return [(dots, name.split(".")[0], name.split(".")[1]) for dots, name in found]


def imported_by(tree: ast.Module) -> set[str]:
    """Each name in its imports. Strings count too, since `importlib` takes a name as one."""
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.alias(name) | ast.ImportFrom(str(name)):
                names.update(name.split("."))
            case ast.Call(function, [ast.Constant(str(name)), *_]) if "import" in last_name(
                function
            ):
                names.update(name.split("."))
    return names


def last_name(node: ast.AST) -> str:
    """Such as "raises", for `raises`, `pytest.raises` or `pytest.raises(ValueError)`."""
    if isinstance(node, ast.Call):
        node = node.func
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def first_line(function: Def) -> int:
    """For Python and pytest, a function begins at its first decorator."""
    return min(node.lineno for node in [function, *function.decorator_list])


def is_main(node: ast.AST) -> bool:
    """Whether it is `if __name__ == "__main__":`."""
    match node:
        case ast.If(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            return "__name__" in (last_name(left), last_name(right))
    return False


def gives_a_value(node: ast.AST) -> bool:
    if not isinstance(node, ast.Return) or node.value is None:
        return False
    return not (isinstance(node.value, ast.Constant) and node.value.value is None)


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
