"""The grid, and Color Synergy on it."""
