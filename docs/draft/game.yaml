format: 3
