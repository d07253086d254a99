"""Words that were not read, and what a designer can do about them."""
