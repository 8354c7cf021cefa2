"""The two ways in which a person labels rows: a key for each, or a spreadsheet."""
