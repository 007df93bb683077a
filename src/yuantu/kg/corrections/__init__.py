"""People's corrections: how they are kept, found again in a text, and written into the graph."""
