"""The JSON API under /v1, in a module for each noun."""
