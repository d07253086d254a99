"""The chance that a cost can be paid, and what that means for a card."""
