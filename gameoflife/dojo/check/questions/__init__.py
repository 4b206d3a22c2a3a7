"""What to ask a solution, with the right answers: of a grid, of the plane, or of one cell.

Each kind is a strategy, and question.py says what they all offer. Other code asks for the kind
only where it does something for one kind alone, such as the advice on a grid's size.
"""
