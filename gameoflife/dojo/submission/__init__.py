"""What is in a learner's folder? Its files, its tests, and what they give the solution.

Every command asks a Submission, in submission.py. The other files here are its parts.
"""
