"""Calls someone else's code, in a process of its own: a function, an adapter or a program."""
