"""How far has the kata got, and what does the design do about edges?

1. kata.py finds the parts that are in life.py, and part.py judges each of them.
2. rewriting.py marks the conditions in a copy of the code, and watcher.py watches that copy run.
3. switches.py compares the parts: which conditions ask for the edge, and what is shared.
4. customer.py says that, and tells the next of the requirements.
"""
