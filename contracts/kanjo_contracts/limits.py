"""Stated limits. Each lies well above real use, and input past one is refused."""

TEXT_CHARACTERS = 1_000_000
LABEL_CHARACTERS = 200
ID_CHARACTERS = 500
LABELS = 10_000
INLINE_TEXTS = 100_000
LIVE_PROBABILITIES = 3_000_000
COLUMNS = 2_000
NESTING = 50

# A compressed file may unpack to UNPACKED_RATIO times its size or to UNPACKED_FLOOR, whichever is more.
FILE_BYTES = 4 * 2**30
UNPACKED_RATIO = 100
UNPACKED_FLOOR = 256 * 2**20

# Each row of a table has a cell for every column, which counts for CELL_BYTES and the column's name.
# Together they may come to UNPACKED_RATIO times the cells that the rows give, or to UNPACKED_FLOOR.
CELL_BYTES = 16

# From A1 to its last row and column, a sheet may span SPARSE_SHEET_CELLS or, if that is more,
# SPARSE_SHEET_RATIO times the cells of those rows and columns that hold a value.
SPARSE_SHEET_CELLS = 1_000_000
SPARSE_SHEET_RATIO = 10
