"""Follows instructions such as "In `life.py`, replace `World.step` with:" as a reader would.

The tests run the same sentences that a learner reads, so the page cannot go out of date.
"""

import ast
import re

Files = dict[str, str]

_INSTRUCTION = re.compile(
    r"^In `(?P<file>[\w.]+)`, (?P<action>[^\n]*?)(?:\.$|:\n\n```(?:python|diff)\n(?P<code>.*?)```)",
    re.MULTILINE | re.DOTALL,
)


def apply_edits(markdown: str, files: Files) -> Files:
    files = dict(files)
    for file, action, code in _INSTRUCTION.findall(markdown):
        files[file] = _edit(files.get(file, ""), action, code).strip() + "\n"
    return files


def _edit(source: str, action: str, code: str) -> str:
    match action.split("`"):
        case ["replace everything with"]:
            return code
        case ["add at the top"]:
            return code + "\n\n" + source
        case ["add at the end"]:
            return source + "\n\n" + code
        case ["rename ", old, " to ", new, ", everywhere"]:
            return re.sub(rf"\b{old}\b", new, source)
        case [verb, name, _]:
            return _edit_definition(source, verb.strip(), name, code)
    raise LookupError(action)


def _edit_definition(source: str, verb: str, name: str, code: str) -> str:
    above, definition, below = _split_at(source, name)
    match verb:
        case "replace":
            return above + code + below
        case "change":
            return above + _changed(definition, code) + below
        case "add above":
            return above + code + "\n\n" + definition + below
        case "add at the end of":
            return above + definition + "\n" + code + below
        case "delete":
            return above + below.lstrip("\n")
    raise LookupError(verb)


def _changed(definition: str, diff: str) -> str:
    """Lines with - go, lines with + come, and a line of three dots skips to the next place."""
    text = "\n" + definition  # So that each line has a line break before it.
    for place in re.split(r"(?m)^ +\.\.\.\n", diff):
        lines = place.splitlines(keepends=True)
        old = "\n" + "".join(line[1:] for line in lines if not line.startswith("+"))
        new = "\n" + "".join(line[1:] for line in lines if not line.startswith("-"))
        if text.count(old) != 1:
            raise LookupError(place)
        text = text.replace(old, new)
    return text[1:]


def _split_at(source: str, dotted_name: str) -> tuple[str, str, str]:
    """The text above a definition, its own text, and the text below."""
    body = ast.parse(source).body
    for name in dotted_name.split("."):
        node = {getattr(statement, "name", ""): statement for statement in body}[name]
        body = getattr(node, "body", [])
    lines, start, end = source.splitlines(keepends=True), node.lineno - 1, node.end_lineno
    return "".join(lines[:start]), "".join(lines[start:end]), "".join(lines[end:])
