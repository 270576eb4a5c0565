"""Casting and activating: permissions, limits, costs and mana (106, 118, 601, 602)."""
