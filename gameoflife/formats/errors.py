"""How a text is refused."""


class FormatError(ValueError):
    """A world cannot be read or written. The message is one line that names the cause."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)


def quote(text: str, longest: int = 30) -> str:
    """Someone else's text, made short and free of control characters."""
    return repr(shortened(text, longest))


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "..."


def printable(text: str) -> str:
    """The text with its line breaks and control characters written as \\n and the like."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
