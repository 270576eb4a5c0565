"""Ways to search fewer states for the same answer: see docs/search.md."""
