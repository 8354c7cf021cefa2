"""Follows: what is declared, who has each, and the rows that each has labelled."""
