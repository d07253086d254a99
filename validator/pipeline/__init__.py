"""What all commands share: finding, loading and checking a project."""
