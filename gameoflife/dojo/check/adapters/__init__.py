"""Adapters that we write, for code that we cannot call as it stands.

For a class:

1. templates.py turns one call, from a test or a signature, into the same call for any world.
2. interface.py collects such calls. builders.py and readers.py make code of them.
3. proof.py finds a builder, a step and a reader that work together.

If there are none, gaps.py writes a draft for the learner to complete.
"""
