"""What can be seen in the code? Weak tests, its shape, and the cards."""
