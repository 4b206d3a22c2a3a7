"""What to ask a solution, with the right answers: of a grid, of the plane, or of one cell.

Each kind is a strategy, so the rest of the dojo never asks which kind it has. See question.py.
"""
