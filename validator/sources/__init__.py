"""From files to records. No raw data leaves this package."""
