"""Verdicts, witnesses and counts over the graph of play."""
