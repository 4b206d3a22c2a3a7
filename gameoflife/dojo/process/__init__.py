"""Calls someone else's code, in a process of its own. failures.py says what can go wrong.

worker.py and host.py run beside that code, so they import nothing of ours. Nor do the helpers of
host.py, which are chance.py, runner.py, spy.py and tidy.py.
"""
