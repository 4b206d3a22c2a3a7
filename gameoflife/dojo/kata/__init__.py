"""How far has the kata got, and what does the design do about edges and rules?

1. kata.py finds the parts that are in life.py, and part.py judges each of them.
2. rewriting.py marks a copy of the code, and watching.py collects what watcher.py sees it do.
3. design.py compares the parts: which conditions are switches, and whether there is one step.
4. customer.py says that, and tells the next of the requirements.
"""
