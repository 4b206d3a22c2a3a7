"""Is it right? check.py holds the whole course, and ends in a Verdict.

1. A Task says how the solution is called: in which form, and with which questions.
2. examiner.py asks them. Each answer, beside the right one, is a Trial.
3. shrinking.py makes the first wrong one small, and diagnosis/ names the mistakes.
"""
