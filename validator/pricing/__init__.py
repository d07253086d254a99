"""Stats and ability trees to points, and what follows from points: fixes and dominance."""
