"""`--where` queries: read into records, and matched against cards."""
