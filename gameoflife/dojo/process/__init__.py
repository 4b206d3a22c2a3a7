"""Calls someone else's code, in a process of its own. failures.py says what can go wrong.

host.py, runner.py, spy.py and worker.py run beside that code, so they import nothing of ours.
"""
