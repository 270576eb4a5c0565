"""The goal-directed search for a strategy, where players act as they like."""
