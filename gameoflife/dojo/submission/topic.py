"""Something to say about a learner's work: a sentence, and perhaps a question and some lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from gameoflife.dojo.submission.python_file import Finding
from gameoflife.dojo.wording import paragraph


class Topic(NamedTuple):
    text: str
    question: str = ""  # for the pair to talk about
    findings: Sequence[Finding] = ()
    quotes_code: bool = False  # The text shows each line, as the page always does.


def topic_lines(topic: Topic) -> list[str]:
    if not topic.findings:
        return paragraph(f"{topic.text} {topic.question}")
    findings = topic.findings
    if topic.quotes_code:
        findings = [replace(finding, what=finding.code) for finding in findings]
    rows = [f"  {line}" for row in listing(findings) for line in paragraph(row, margin=2)]
    return [*paragraph(topic.text), *rows, *([f"  {topic.question}"] if topic.question else [])]


def listing(findings: Sequence[Finding]) -> Iterator[str]:
    """A line for each, or for all that say the same about one function."""
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.file, label(finding)].append(finding.line)
    for (file, words), lines in groups.items():
        times = f", {len(lines)} times" if len(set(lines)) < len(lines) else ""
        yield f"{file}:{', '.join(map(str, sorted(set(lines))))}  {words}{times}"


def label(finding: Finding) -> str:
    return f"{finding.name}: {finding.what}" if finding.what else finding.name
