"""Count what the service does. The counts are in the database, so every server shows the same ones."""
