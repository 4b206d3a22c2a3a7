"""What users choose by name: patterns, rules and boundaries."""

from gameoflife.catalogue.patterns import pattern

__all__ = ["pattern"]
