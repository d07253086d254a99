"""Text to tree, tree to text, and why a text was not read. Nothing else looks at a card's words."""
