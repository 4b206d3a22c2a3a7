"""Calls someone else's code, in a process of its own: a function, an adapter or a program.

solution.py says what that gives us, and outcomes.py what can come back.
"""
