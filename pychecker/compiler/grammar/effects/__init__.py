"""One-shot effects (610)."""
