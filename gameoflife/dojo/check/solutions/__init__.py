"""Someone's solution, and the forms in which it takes a world.

solution.py says what each offers, and outcomes.py what can come back.
"""
