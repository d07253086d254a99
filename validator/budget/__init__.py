"""The budget model: what a cost earns, and what stats and abilities spend."""
