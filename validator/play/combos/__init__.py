"""Loops and early openings. Each is proposed by cheap reckoning, and confirmed by playing it on the engine."""
