"""What is in a learner's folder? Its files, its tests, and what they give the solution."""
