"""One sentence to its parts: clauses, triggers, conditions and the marks between them."""
