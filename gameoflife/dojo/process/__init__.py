"""Calls someone else's code, in a process of its own. failures.py says what can go wrong.

worker.py, host.py and runner.py run beside that code, so they import nothing of ours.
"""
