"""What designers write for short, spelled out before it is read: styling, symbols, mechanics and reminders."""
