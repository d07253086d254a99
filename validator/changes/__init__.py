"""Two versions of a project, side by side: `check --base` and `diff`."""
