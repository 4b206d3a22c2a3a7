"""Are a learner's tests any good? A short lesson in mutation testing.

Coverage shows that a line ran. It cannot show that a test would notice if the line were wrong.
So we make the line wrong, and look. Read the files in this order:

1. slips.py lists the mistakes that people make. changes.py makes one at a time in the source.
2. faults.py keeps the changes that really alter a generation. General tools cannot do this step,
   because they do not know what the program should do. We do.
3. suite.py runs the learner's tests. A fault is caught if they fail.
4. judgement.py puts those steps together.
5. misses.py finds words and a test for each fault that was missed, and report.py prints them.

workspace.py keeps all this away from the learner's own folder. table.py does it for a class.
"""
