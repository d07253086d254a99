"""Plain text: matching names, reading numbers, and wording things for designers."""
