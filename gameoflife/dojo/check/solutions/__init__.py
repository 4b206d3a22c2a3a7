"""Someone's solution: a function, an adapter or a program, and the forms that it may take.

solution.py says what they all offer, and outcomes.py what can come back.
"""
