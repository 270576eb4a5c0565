"""How actions make clauses, sentences and whole abilities."""
