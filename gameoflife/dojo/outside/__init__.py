"""Code that did not begin in a starter. Nobody has told us how to call it.

1. evidence.py says which forms it may take. settling.py finds those in which it runs.
2. doubts.py says when a wrong answer may only be a misunderstanding.
3. After the check, advice.py tries flags, and drafts.py begins an adapter.

task.py does those steps in turn. program.py calls other languages, and stepper.py serves the page.
"""
