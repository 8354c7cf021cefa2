"""Forget a caller's rows, and enforce the retention period."""
