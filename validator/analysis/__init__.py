"""What the commands other than `check` work out. Each gives a `Page`."""
