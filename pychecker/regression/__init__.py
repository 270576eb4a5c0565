"""Tools that tell what a change to the encodings, or to the rulebook, changes."""
