"""Are a learner's tests any good? A short lesson in mutation testing.

Coverage shows that a line ran. It cannot show that a test would notice if the line were wrong.
So we make the line wrong, and look. score.py holds the whole experiment, and these are its steps:

1. slips.py lists the mistakes that people make. changes.py makes one at a time in the source.
2. faults.py keeps the changes that really alter an answer. General tools cannot do this step,
   because they do not know what the program is for. We do.
3. suite.py runs the learner's tests, and gives the outcome of each.
4. controls.py makes sure that a test fails because of the fault, and for no other reason.
5. misses.py finds words and an example for the faults that were missed.

workspace.py keeps all this away from the learner's own folder, and lanes.py makes it quick.
host.py and runner.py are the parts that run beside the learner's code.
"""
