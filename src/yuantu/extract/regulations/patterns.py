"""The wording of legal drafting."""

from yuantu.lexicon.patternbook import PatternBook

PATTERNS = PatternBook(__package__, "patterns.yaml")
