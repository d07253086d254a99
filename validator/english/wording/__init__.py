"""From a tree to standard English, which reads back as the same tree."""
