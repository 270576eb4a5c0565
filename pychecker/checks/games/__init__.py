"""The checks in which players take sides: forcing, odds and `solve`."""
