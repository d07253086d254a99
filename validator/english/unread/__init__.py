"""Words that were not read: which are at fault, and what a designer can do about them."""
