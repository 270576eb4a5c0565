"""Card data in, compiled cards out."""
