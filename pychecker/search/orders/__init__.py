"""Which outcomes each order of a batch of triggers can lead to."""
