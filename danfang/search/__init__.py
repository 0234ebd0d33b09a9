"""Search, for the terminal and the site alike: terms, documents, and SQLite's FTS5 to score them."""
