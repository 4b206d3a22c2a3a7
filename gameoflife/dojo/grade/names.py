"""What the name of a file or a folder tells, and what it may be on any system."""

import re

_UUID = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_USUAL_WORDS = re.compile(
    r"(app|assignment|backup|checks?|code|conways?|copy|data|docs?|exercise|final|game|gol|homework"
    r"|hw|kata|lab|lib|life|main|master|my|new|of|old|older|part|project|python|solution|source"
    r"|specs?|src|starter|submission|testing|tests?|unit|v|venv|version|work|zip)+"
)


def is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def unnumbered(name: str) -> str:
    """A browser saves life.py again as "life (1).py", and Canvas as "life-1.py" or with a UUID."""
    return re.sub(rf"(?<=.)( ?\(\d+\)|-\d+|-{_UUID})+(?=\.py\Z)", "", name)


def is_a_usual_folder(name: str) -> bool:
    """Such as src, hw2 or GameOfLife. Any other name may be a student's."""
    words = re.findall(r"[^\W\d_]+", name.casefold())
    return bool(words) and all(_USUAL_WORDS.fullmatch(word) for word in words)


def portable(name: str) -> str:
    """A name that a file can have on Windows too, and that cannot lead out of its folder."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]|[. ]\Z', "_", name)
    is_a_device = re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|\Z)", name)
    return f"_{name}" if is_a_device else name
