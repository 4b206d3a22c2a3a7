"""Adapters that we write, for code that we cannot call as it stands."""
