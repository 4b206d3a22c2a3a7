"""How was it written? A debrief gives facts, and asks questions about them.

1. recorder.py writes each run of the tests down, and record.py reads it.
2. news.py says what happened to the tests at each run, and rightness.py judges the solution there.
3. moves.py names a run by those facts. history.py finds the reds and the cycles.
4. weak_tests.py and cards.py look at today's code.
5. debrief.py puts it all together, for report.py and page.py.
"""
