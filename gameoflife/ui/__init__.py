"""Presentation, apart from data. Used through the command line."""

__all__: list[str] = []
