"""Tests someone's own solution, and says what is wrong with it. Start at check.py."""
