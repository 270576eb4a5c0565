"""An exhaustive rules checker for Magic: The Gathering."""
