"""Rows without a label: learn from them, pick some for a person, or have a model label them."""
