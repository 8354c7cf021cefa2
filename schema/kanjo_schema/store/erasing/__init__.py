"""Find every copy of a caller's row by its id, and erase it."""
