"""One short file for each learning rule, in the book's letters."""
