"""A text with its shorthand, reminders and labels spelled out, ready for the grammar."""
