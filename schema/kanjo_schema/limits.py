"""Stated limits. Each lies well above real use, and input past one is refused."""

TEXT_CHARACTERS = 1_000_000
LABEL_CHARACTERS = 200
ID_CHARACTERS = 500
LABELS = 2_000
INLINE_TEXTS = 100_000
