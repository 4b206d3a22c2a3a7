"""Is it right? check.py holds the whole course, and ends in a Verdict.

1. solutions/ says which forms the evidence leaves. settling.py finds those in which it runs.
2. examiner.py asks the questions. Each answer, beside the right one, is a Trial.
3. doubts.py says when a wrong answer may only be a misunderstanding.
4. diagnosis/ names the mistakes, shrinking.py makes the example small, and advice.py tries flags.
"""
