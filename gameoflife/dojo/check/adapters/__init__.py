"""Adapters that we write, for code that we cannot call as it stands.

For a class, pieces.py lists the ways to build, step and read it. It makes them from the calls in
the learner's tests, which templates.py turns into code for any world. proof.py finds three pieces
that work together. If there are none, gaps.py writes a draft for the learner to complete.
"""
