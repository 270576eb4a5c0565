"""Mutation testing of the encodings."""
