"""What designers write for short: styling, symbols and mechanics, and the edits that spell them out."""
