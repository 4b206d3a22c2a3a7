"""What can be seen in the code? Weak tests, conditions for the edge, its shape, and the cards."""
