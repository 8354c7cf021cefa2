"""Feedback and audits, which are answered at once and are not jobs."""
