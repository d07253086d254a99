"""The machine: bundled data, optional packages, output files and git."""
