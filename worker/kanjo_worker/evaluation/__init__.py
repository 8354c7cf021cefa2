"""Folds, decisions and metrics."""
