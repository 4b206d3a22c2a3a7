"""Are a learner's tests any good? A short lesson in mutation testing.

Coverage shows that a line ran. It cannot show that a test would notice if the line were wrong.
So we make the line wrong, and look. score.py holds the whole experiment, and these are its steps:

1. slips.py lists the mistakes that people make. changes.py makes one at a time in the source.
2. faults.py keeps the changes that really alter an answer. General tools cannot do this step,
   because they do not know what the program is for. We do.
3. controls.py runs the tests on each fault, and makes sure that they fail for no other reason.
4. misses.py finds words and an example for the faults that were missed.

All this happens in copies of the learner's folder. reuse.py makes it quick.
"""
