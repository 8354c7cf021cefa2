"""What every part of kanjo agrees on: specs, tables, errors and the store."""
