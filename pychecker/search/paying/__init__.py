"""Which payments of mana are tried."""
