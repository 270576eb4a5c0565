"""Card data: readers for each source, the embedded index, imported cards and decklists."""
