"""The Python files in a pair's folder, parsed and never run."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from gameoflife.dojo.submission.location import syntax_tree
from gameoflife.dojo.submission.own_tests import is_test_file

Def = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Def | ast.ClassDef

_MOST_FILES = 2000
_MOST_BYTES = 2**20
_NOT_THEIRS = {"__pycache__", "build", "dist", "node_modules", "site-packages", "venv"}


@dataclass(frozen=True, order=True)
class Finding:
    """A fact about one line."""

    file: str
    line: int
    code: str  # the text of that line
    name: str  # of the function or class that it is in, or that it begins
    what: str


class CodeFile:
    def __init__(self, name: str, source: bytes) -> None:
        self.name = name
        self.is_collected = is_test_file(Path(name))  # by a test runner
        self.is_adapter = Path(name).stem == "adapter"
        self.lines = [line.decode("utf-8-sig", "replace") for line in source.splitlines()]
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Running the file will give those.
            self.tree = syntax_tree(source)
        self.nodes = list(ast.walk(self.tree))
        self._parents = {it: node for node in self.nodes for it in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> list[ast.AST]:
        """The node and all that hold it, from the inside out."""
        nodes = [node]
        while nodes[-1] in self._parents:
            nodes.append(self._parents[nodes[-1]])
        return nodes

    def finding(self, node: ast.stmt | ast.expr | ast.ExceptHandler, what: str = "") -> Finding:
        names = [it.name for it in self.around(node) if isinstance(it, Definition)]
        name = ".".join(reversed(names)) or "<module>"
        return Finding(self.name, node.lineno, self.lines[node.lineno - 1].strip(), name, what)

    def length(self, function: Def) -> int:
        """The lines of its body, without docstrings, comments and blank lines."""
        nodes = list(ast.walk(function))
        first = min(it.lineno for it in ast.walk(function.body[0]) if hasattr(it, "lineno"))
        numbers = {number for number in _lines_of(function) if number >= first}
        for node in nodes:
            if isinstance(node, Definition) and ast.get_docstring(node) is not None:
                numbers -= set(_lines_of(node.body[0]))
        texts = "".join(str(it.value) for it in nodes if isinstance(it, ast.Constant))
        lines = [self.lines[number - 1].strip() for number in numbers]
        # In a picture, a line may begin with # and be no comment.
        return sum(1 for line in lines if line and (line[0] != "#" or f"{line}\n" in texts))


@dataclass(frozen=True)
class Code:
    folder: Path
    files: tuple[CodeFile, ...]
    unread: tuple[str, ...]  # for each file that was left out, its name and why
    text: str  # of all files, even those

    def is_for_tests(self, file: CodeFile) -> bool:
        """Under another name, a file is so if it has tests and imports one of the others."""
        path = PurePosixPath(file.name)
        if file.is_collected or path.name == "conftest.py" or {"test", "tests"} & {*path.parts}:
            return True
        own = {part for it in self.files for part in it.name.removesuffix(".py").split("/")}
        imports = [it for it in file.nodes if isinstance(it, ast.Import | ast.ImportFrom)]
        imported = {word for it in imports for word in re.findall(r"\w+", ast.unparse(it))}
        return any(map(_is_a_test, file.tree.body)) and bool(own & imported)

    def design(self) -> Iterator[tuple[CodeFile, ast.AST]]:
        """Each node that is not of a test, of the adapter, or of `if __name__ == "__main__"`."""
        for file in self.files:
            if not file.is_adapter and not self.is_for_tests(file):
                for statement in file.tree.body:
                    if not _is_a_test(statement) and not _is_main(statement):
                        yield from ((file, node) for node in ast.walk(statement))


def read_code(folder: Path) -> Code:
    paths = list(islice(_python_files(folder), _MOST_FILES + 1))
    if len(paths) > _MOST_FILES:
        raise ValueError(f"{folder} is too large for a kata (over {_MOST_FILES:,} Python files)")
    files, unread, sources = [], [], []
    for path in paths:
        name = path.relative_to(folder).as_posix()
        try:
            if path.stat().st_size > _MOST_BYTES:
                raise ValueError("it is larger than 1 MB")
            sources.append(path.read_bytes())
            files.append(CodeFile(name, sources[-1]))
        except SyntaxError as error:
            unread.append(f"{name}:{error.lineno or 1}: {error.msg}")
        except OSError as error:
            unread.append(f"{name}: {error.strerror}")
        except ValueError as error:
            unread.append(f"{name}: {error}")
        except (RecursionError, MemoryError):
            unread.append(f"{name}: it is nested too deeply")
    return Code(folder, tuple(files), tuple(unread), b"\n".join(sources).decode("utf-8", "replace"))


def last_name(node: ast.AST) -> str:
    """Such as "raises", for `raises`, `pytest.raises` or `pytest.raises(ValueError)`."""
    if isinstance(node, ast.Call):
        node = node.func
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def gives_a_value(node: ast.AST) -> bool:
    if not isinstance(node, ast.Return) or node.value is None:
        return False
    return not (isinstance(node.value, ast.Constant) and node.value.value is None)


def _python_files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if _is_theirs(Path(parent, name)))
        paths = [Path(parent, name) for name in sorted(files) if name.endswith(".py")]
        yield from (path for path in paths if _is_theirs(path))


def _is_theirs(path: Path) -> bool:
    is_an_environment = any(os.path.lexists(path / it) for it in ["pyvenv.cfg", "conda-meta"])
    return not (path.name.startswith(".") or path.name in _NOT_THEIRS or is_an_environment)


def _is_a_test(node: ast.stmt) -> bool:
    if isinstance(node, ast.ClassDef):
        return node.name.startswith("Test") or "TestCase" in map(last_name, node.bases)
    if not isinstance(node, Def):
        return False
    return node.name.startswith("test_") or "fixture" in map(last_name, node.decorator_list)


def _is_main(node: ast.stmt) -> bool:
    match node:
        case ast.If(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
            return "__name__" in (last_name(left), last_name(right))
    return False


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
