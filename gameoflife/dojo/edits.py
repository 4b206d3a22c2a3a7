"""Follows instructions such as "In `life.py`, replace `World.step` with:" as a reader would.

The sentences that a learner follows are the ones that are run, so the two cannot drift apart.
"""

import ast
import re

Files = dict[str, str]

_INSTRUCTION = re.compile(
    r"^In `(?P<file>[\w.]+)`, (?P<action>[^\n]*?)(?:\.$|:\n\n```python\n(?P<code>.*?)```)",
    re.MULTILINE | re.DOTALL,
)


def apply_edits(markdown: str, files: Files) -> Files:
    files = dict(files)
    for file, action, code in _INSTRUCTION.findall(markdown):
        files[file] = _edit(files[file], action, code).strip() + "\n"
    return files


def _edit(source: str, action: str, code: str) -> str:
    verb, *named = action.split("`")
    if not named:
        return {
            "replace everything with": code,
            "add at the top": code
            + ("" if source.startswith(("from", "import")) else "\n\n")
            + source,
            "add at the end": source + "\n\n" + code,
        }[verb]
    above, definition, below = _split_at(source, named[0])
    return {
        "replace ": above + code + below,
        "add above ": above + code + "\n\n" + definition + below,
        "add at the end of ": above + definition + "\n" + code + below,
        "delete ": above + below.lstrip("\n"),
    }[verb]


def _split_at(source: str, dotted_name: str) -> tuple[str, str, str]:
    """The text above a definition or an assignment, its own text, and the text below."""
    body = ast.parse(source).body
    for name in dotted_name.split("."):
        node = {_name(statement): statement for statement in body}[name]
        body = getattr(node, "body", [])
    start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
    lines, end = source.splitlines(keepends=True), node.end_lineno
    return "".join(lines[:start]), "".join(lines[start:end]), "".join(lines[end:])


def _name(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign):
        return ast.unparse(statement.targets[0])
    if isinstance(statement, ast.AnnAssign):
        return ast.unparse(statement.target)
    return getattr(statement, "name", "")
