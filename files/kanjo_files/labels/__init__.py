"""What a table says of its rows' labels, whether a row has one or any number.

Each distinct cell, or row of cells that are `spread` over columns, is read once into an `Entry`. Only all the
entries together show the `Task`: `a, b` may be one label or two. So a `Tally` gives each row a cell by the
task that is likeliest so far, and `reading.outcome` says which of them the whole input changes.
"""
