"""Finding, loading and checking one project."""
