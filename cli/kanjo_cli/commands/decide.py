"""Tune, compare, promote and review."""

from typer import Typer

app = Typer()
