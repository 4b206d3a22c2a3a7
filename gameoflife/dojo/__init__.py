"""Exercises to hand out, and a checker for what comes back. Used through the command line."""

__all__: list[str] = []
