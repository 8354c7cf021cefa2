"""Stated limits. Each lies well above real use, and input past one is refused."""

TEXT_CHARACTERS = 1_000_000
LABEL_CHARACTERS = 200
ID_CHARACTERS = 500
LABELS = 10_000
INLINE_TEXTS = 100_000
COLUMNS = 2_000
NESTING = 50

# A compressed file may unpack to UNPACKED_RATIO times its size or to UNPACKED_FLOOR, whichever is more.
FILE_BYTES = 4 * 2**30
UNPACKED_RATIO = 100
UNPACKED_FLOOR = 256 * 2**20
