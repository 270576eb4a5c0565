"""Loops: rounds of play that can go on for ever, and shortcuts through them (732)."""
