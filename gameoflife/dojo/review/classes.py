"""The classes of a design. Where we have watched the solution, only those that it uses."""

import ast
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from gameoflife.dojo.exercises.given import Given
from gameoflife.dojo.review.design import design_of
from gameoflife.dojo.submission.python_file import Def, Finding, PythonFile, imported_by, last_name
from gameoflife.dojo.submission.submission import Submission

_Files = dict[ast.ClassDef, PythonFile]  # each class, and the file that it is in
_MAKERS = {"namedtuple", "NamedTuple", "Enum", "IntEnum", "make_dataclass"}


class Classes(NamedTuple):
    own: Sequence[Finding]  # each with its methods
    given: Sequence[str]  # They came with the starter, and have not changed.
    without_data: Sequence[str]  # of their own
    unused: int


def classes_of(submission: Submission, given: Given, running: set[Def] | None) -> Classes:
    nodes = list(design_of(submission))
    made = {kind: file for file, node in nodes if (kind := _made_by_a_call(node))}
    design = {node: file for file, node in nodes if isinstance(node, ast.ClassDef)} | made
    classes = _used(submission, running, made) if running else design
    own = [node for node in classes if node not in given]
    return Classes(
        sorted(classes[node].finding(node, _methods(node)) for node in own),
        [node.name for node in classes if node in given],
        [node.name for node in own if _keeps_no_data(node) and _stands_alone(node, design)],
        len(design.keys() - classes.keys()),
    )


def _made_by_a_call(node: ast.AST) -> ast.ClassDef | None:
    """Such as `Position = namedtuple(...)`. It becomes a class with no methods."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Call(maker)) if last_name(maker) in _MAKERS:
            kind = ast.ClassDef(name=name, bases=[maker], keywords=[], body=[], decorator_list=[])
            return ast.copy_location(kind, node)
    return None


def _used(submission: Submission, running: set[Def], made: _Files) -> _Files:
    """One of its methods runs. Or running code, a constant or another such class names it."""
    files = [file for file in submission.files if not running.isdisjoint(file.nodes)]
    constants = [line for file in files for line in file.tree.body if isinstance(line, ast.Assign)]
    code = [*running, *(constant.value for constant in constants)]
    names = {last_name(node) for part in code for node in ast.walk(part)}
    modules = {name for file in files for name in imported_by(file.tree)}
    classes = {
        node: file
        for file in submission.files
        if file in files or PurePosixPath(file.name).stem in modules
        for node in [*file.nodes, *(kind for kind in made if made[kind] is file)]
        if isinstance(node, ast.ClassDef) and not submission.is_adapter(file.name)
    }
    used = [node for node in classes if node.name in names or not running.isdisjoint(node.body)]
    for kind in used:  # The list grows as we go.
        bases = set(map(last_name, kind.bases))
        used += [node for node in classes if node.name in bases and node not in used]
    return {node: file for node, file in classes.items() if node in used}


def _methods(kind: ast.ClassDef) -> str:
    return ", ".join(_method_names(kind)) or "no methods of its own"


def _method_names(kind: ast.ClassDef) -> list[str]:
    return list(dict.fromkeys(member.name for member in kind.body if isinstance(member, Def)))


def _keeps_no_data(kind: ast.ClassDef) -> bool:
    """It has methods and nothing else, and none of them stores an attribute."""
    has_fields = any(isinstance(member, ast.Assign | ast.AnnAssign) for member in kind.body)
    stores = any(
        isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        for node in ast.walk(kind)
    )
    methods = _method_names(kind)
    return bool(methods) and "__init__" not in methods and not (has_fields or stores)


def _stands_alone(kind: ast.ClassDef, design: _Files) -> bool:
    """A strategy needs no data. It shares a base class, or the name of a method, with another."""
    return not kind.bases and not any(
        kind.name in map(last_name, other.bases) or {*_method_names(kind)} & {*_method_names(other)}
        for other in design
        if other is not kind
    )
