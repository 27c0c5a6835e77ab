"""Banks as rows and columns, whether the file is CSV or xlsx."""
