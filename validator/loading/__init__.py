"""From files and command-line text to records. No raw data leaves this package."""
