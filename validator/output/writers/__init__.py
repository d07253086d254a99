"""Records as JSON, Markdown, XML, YAML and spreadsheet cells. A designer's text stays text in each."""
